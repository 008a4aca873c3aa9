import { expect, test } from "@playwright/test";

import { findOnPath } from "../../../scripts/lib/chromium.js";
import { serve } from "../../../scripts/lib/static-server.js";
import { firefoxDriver, webKitDriver } from "../support/drivers.js";
import { Player } from "../support/player.js";

const BROWSERS = [
  { name: "Firefox", program: findOnPath(["firefox-esr", "firefox"]), launch: firefoxDriver },
  { name: "WebKit", program: findOnPath(["WebKitWebDriver"]), launch: webKitDriver },
];

for (const { name, program, launch } of BROWSERS) {
  test(`each game is won in ${name}, and is still won after a reload`, async () => {
    test.skip(!program && !process.env.CI, `${name} is not installed`);
    test.setTimeout(240_000);
    const site = await serve("dist");
    const driver = await launch(program);
    try {
      await driver.goto(site.url);
      const player = new Player(driver);
      await driver.evaluate(() => {
        window.errors = [];
        console.error = (message) => window.errors.push(String(message));
        addEventListener("error", ({ message }) => window.errors.push(message));
      });
      for (const game of player.games) await game.win();
      expect(await driver.evaluate(() => window.errors)).toEqual([]);
      await driver.reload();
      for (const game of player.games) expect(await game.wins()).toBe(1);
      await player.oneLine.begin(2);
    } finally {
      await driver.close();
      await site.stop();
    }
  });
}
