// The part of Settings that backs up, restores and resets.

import { readFileSync } from "node:fs";

import { expect, open } from "../support/test.js";

export class DataSettings {
  constructor(page) {
    this.page = page;
    this.dialog = page.getByRole("dialog");
    this.report = page.getByRole("status", { name: "What came in" });
  }

  static async open(page) {
    await open(page, "#/settings");
    return new DataSettings(page);
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).last().click();
  }

  warning(text) {
    return this.page.getByRole("alert").filter({ hasText: text });
  }

  async download() {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.press("Download a backup"),
    ]);
    return readFileSync(await file.path(), "utf8");
  }

  choose(text) {
    const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
    return this.dialog.locator("input[type=file]").setInputFiles(file);
  }

  async preview(text) {
    await this.press("Restore a backup");
    await this.choose(text);
    await expect(this.dialog).toContainText("holds:");
  }

  async merge() {
    await this.press("Merge into my games");
    await this.expectRestored();
  }

  async startReplacing() {
    await this.page.getByRole("switch", { name: "Replace what is here" }).check();
    await this.press("Erase and restore");
  }

  async expectRestored() {
    await expect(this.report).toBeVisible();
    await expect(this.page.getByText("Backup restored.")).toBeVisible();
  }

  async reset(game) {
    await this.press(`Reset ${game}`);
    await this.press("Reset");
  }
}
