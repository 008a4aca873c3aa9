// The list of chess collections, its dialogs, and the list of one collection's puzzles.

import { readFileSync } from "node:fs";

import { indexEntry } from "../../../scripts/site/puzzles.js";
import { expect, open } from "../support/test.js";

export const sample = (name) => readFileSync(`tests/fixtures/chess/library/${name}`);

/** Lichess rows: `p<n>` is rated 600 + n % 2000, and every seventh is a fork. */
export function manyRows(count) {
  const fen = "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1";
  const row = (_, n) => `p${n},${fen},g8h8 a1a8,${600 + (n % 2000)},${n % 7 ? "pin" : "fork"}\n`;
  return Array.from({ length: count }, row).join("");
}

/** Serves `collection` as the only bundled one. */
export async function serveCollection(context, collection) {
  const chunks = new Map();
  const entry = indexEntry(collection, (name, text) => {
    chunks.set(name, text);
    return `puzzles/chess/${name}`;
  });
  await context.route("**/puzzles/chess-index-*.json", (route) => route.fulfill({ json: [entry] }));
  for (const [name, body] of chunks) {
    await context.route(`**/puzzles/chess/${name}`, (route) => route.fulfill({ body }));
  }
}

export class LibraryPage {
  constructor(page) {
    this.page = page;
    this.dialog = page.locator("dialog[open]").last();
    this.imports = page.locator("section", { hasText: "Your imports" }).locator(".library-card");
    this.previewed = page.getByRole("list", { name: "First puzzles" }).getByRole("listitem");
    this.rows = page.getByRole("list", { name: "Puzzles" }).getByRole("button");
    this.viewport = page.locator(".library-viewport");
  }

  async open() {
    await open(this.page, "#/chess");
    await this.expectLoaded();
  }

  async reload() {
    await this.page.reload();
    await this.expectLoaded();
  }

  async expectLoaded() {
    await expect(this.page.getByRole("heading", { name: "Collections" })).toBeVisible();
    await expect(this.page.locator(".library-sections")).toHaveAttribute("aria-busy", "false");
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).last().click();
  }

  /** Stops at the preview. */
  preview(name, content) {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    return this.dialog.locator("input[type=file]").setInputFiles(file);
  }

  confirm() {
    return this.press("Add to library");
  }

  async choose(name, content) {
    await this.preview(name, content);
    await this.confirm();
  }

  /** Leaves the report open. */
  async import(name, content = sample(name)) {
    await this.press("Import");
    await this.choose(name, content);
    await expect(this.dialog).toContainText(/puzzles? imported/, { timeout: 60_000 });
  }

  async paste(text) {
    await this.dialog.getByLabel("Or paste puzzles").fill(text);
    await this.press("Import pasted text");
  }

  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await this.page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  }

  play() {
    return this.dialog.getByRole("link", { name: "Play" }).click();
  }

  manage(title) {
    return this.press(`Options for ${title}`);
  }

  async download(format) {
    const download = this.page.waitForEvent("download");
    await this.press(`Export ${format}`);
    const file = await download;
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }

  async export(format) {
    return (await this.download(format)).text;
  }

  async delete(title) {
    await this.manage(title);
    await this.press("Delete collection");
    await this.press("Delete");
  }

  openList() {
    return this.page.getByRole("button", { name: "Puzzle list" }).click();
  }

  /** Every key in IndexedDB. */
  storedKeys() {
    return this.page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("triptych"));
      const keys = await result(
        database.transaction("entries").objectStore("entries").getAllKeys(),
      );
      database.close();
      return keys;
    });
  }
}
