// Page objects for the level editor and My levels. Points are [x, y] on a board of 300 by 400.

import { expect, open, stored } from "../support/test.js";
import { Touchscreen } from "../support/touch.js";

/** A valid level with two dots, with any fields replaced. */
export function level(fields = {}) {
  const dot = (id, x, y) => ({ id, type: "dot", position: { x, y }, radius: 15 });
  const elements = [dot(1, 50, 50), dot(2, 250, 350)];
  const board = { boardWidth: 300, boardHeight: 400 };
  return { id: 1, name: "Two dots", difficulty: 1, ...board, elements, ...fields };
}

class Screen {
  constructor(page) {
    this.page = page;
    this.result = page.getByRole("region", { name: "Result" });
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async rename(name) {
    await this.page.getByLabel("Name", { exact: true }).fill(name);
    await this.page.keyboard.press("Enter");
  }

  async onScreen(points) {
    const box = await this.page.locator("[data-board]").boundingBox();
    const scale = box.width / 300;
    return points.map(([x, y]) => ({ x: box.x + x * scale, y: box.y + y * scale }));
  }

  /** One finger through the points. A single point is a tap. */
  async touch(...points) {
    this.touchscreen ??= await Touchscreen.of(this.page);
    await this.touchscreen.stroke(await this.onScreen(points));
  }

  async drag(...points) {
    const [first, ...rest] = await this.onScreen(points);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  /** Presses Share link in a browser whose share sheet keeps what it is given. */
  async shareLink() {
    await this.page.evaluate(() => {
      navigator.share = async ({ url }) => void (window.sharedLink = url);
    });
    await this.press("Share link");
    return (await this.page.waitForFunction(() => window.sharedLink)).jsonValue();
  }
}

export class SharedLevel extends Screen {
  static async open(page, link) {
    await page.goto(link);
    return new SharedLevel(page);
  }
}

export class LevelEditor extends Screen {
  static async open(page) {
    await open(page, "#/one-line/editor");
    return new LevelEditor(page);
  }

  async expectVerdict(text) {
    const settled = this.page.locator('[aria-label="Verdict"][aria-busy="false"]');
    await expect(settled).toContainText(text);
  }

  openMenu() {
    return this.press("Name, save and share");
  }

  async playTest() {
    await this.press("Play");
    await expect(this.page.getByRole("button", { name: "Restart" })).toBeVisible();
  }

  async draft() {
    return (await stored(this.page, "triptych:one-line:draft")).level;
  }
}

export class MyLevels extends Screen {
  static async open(page) {
    await open(page, "#/one-line/mine");
    return new MyLevels(page);
  }

  get cards() {
    return this.page.getByRole("listitem");
  }

  /** `content` is a level, an array of them, or the bytes of a file. */
  import(content) {
    const buffer = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
    const file = { name: "levels.json", mimeType: "application/json", buffer };
    return this.page.getByLabel("Import levels").setInputFiles(file);
  }

  async delete(name) {
    await this.press(`Options for ${name}`);
    await this.press("Delete");
    const question = this.page.getByRole("dialog", { name: "Delete this level?" });
    await question.getByRole("button", { name: "Delete" }).click();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return Buffer.concat(await (await download.createReadStream()).toArray());
  }
}
