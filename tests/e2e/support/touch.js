// Real touch events, sent through the browser's own input pipeline.

export class Touchscreen {
  #fingers = new Map();

  static async of(page) {
    return new Touchscreen(await page.context().newCDPSession(page));
  }

  constructor(session) {
    this.session = session;
  }

  #send(type, touchPoints) {
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  down({ x, y }, id = 0) {
    this.#fingers.set(id, { x, y, id });
    return this.#send("touchStart", [...this.#fingers.values()]);
  }

  move({ x, y }, id = 0) {
    this.#fingers.set(id, { x, y, id });
    return this.#send("touchMove", [...this.#fingers.values()]);
  }

  up(id = 0) {
    const lifted = this.#fingers.get(id);
    this.#fingers.delete(id);
    return this.#send("touchEnd", [lifted]);
  }

  cancel() {
    this.#fingers.clear();
    return this.#send("touchCancel", []);
  }

  /** One finger down, through every point, and up. */
  async stroke([first, ...rest]) {
    await this.down(first);
    for (const point of rest) await this.move(point);
    await this.up();
  }
}
