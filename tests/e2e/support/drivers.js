// One small way to drive Chromium, Firefox and WebKit: goto, reload, evaluate, stroke and press.

import { spawn } from "node:child_process";
import { createServer } from "node:net";

import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

/** Playwright's pages and Puppeteer's agree on all that is used here. */
export function pageDriver(page) {
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    press: (key) => page.keyboard.press(key),
    async stroke([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
  };
}

export async function firefoxDriver(executablePath) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  return { ...pageDriver(await browser.newPage()), close: () => browser.close() };
}

async function freePort() {
  const probe = createServer();
  await new Promise((resolve) => probe.listen(0, "127.0.0.1", resolve));
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

export async function webKitDriver(executablePath) {
  const port = await freePort();
  const server = spawn("xvfb-run", ["-a", executablePath, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stopServer = () => process.kill(-server.pid);
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  let session;
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
    session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stopServer();
    throw error;
  }
  const act = (source) => send("POST", `${session}/actions`, { actions: [source] });
  const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    reload: () => send("POST", `${session}/refresh`, {}),
    evaluate: (script, argument = null) =>
      send("POST", `${session}/execute/sync`, {
        script: `return (${script})(arguments[0])`,
        args: [argument],
      }),
    press: (value) =>
      act({
        type: "key",
        id: "keys",
        actions: ["keyDown", "keyUp"].map((type) => ({ type, value })),
      }),
    stroke: ([first, ...rest]) =>
      act({
        type: "pointer",
        id: "mouse",
        actions: [
          moveTo(first),
          { type: "pointerDown", button: 0 },
          ...rest.map(moveTo),
          { type: "pointerUp", button: 0 },
        ],
      }),
    close: () => send("DELETE", session).finally(stopServer),
  };
}
