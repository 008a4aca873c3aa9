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

  /** A drag quick enough to be a fling, and a tap straight after, however busy the machine is. */
  async flickThenTap([first, ...rest], tapped) {
    const events = [
      ["touchStart", [first]],
      ...rest.map((point) => ["touchMove", [point]]),
      ["touchEnd", []],
      ["touchStart", [tapped]],
      ["touchEnd", []],
    ];
    const began = Date.now() / 1000;
    for (const [index, [type, touchPoints]] of events.entries()) {
      const timestamp = began + index * 0.016;
      await this.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
  }

  /** One finger down, through every point, and up. */
  async stroke([first, ...rest]) {
    await this.down(first);
    for (const point of rest) await this.move(point);
    await this.up();
  }
}
