// Runs inline, before the first paint: sets the theme, loads the app, and reports if it cannot.

import { goOffline, watchInstall } from "./offline.js";

const root = document.documentElement;

/** @returns {boolean} */
function startsDark() {
  let theme;
  try {
    theme = JSON.parse(localStorage.getItem("triptych:settings") ?? "{}").theme;
  } catch {
    // The app reports blocked or damaged storage once it runs.
  }
  return (
    theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches)
  );
}

/**
 * @param {string} tag
 * @param {Partial<HTMLElement>} properties
 * @returns {HTMLElement}
 */
function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * Replaces whatever is on screen with what went wrong, and a way to reload.
 * @param {HTMLElement} frame
 * @param {string} title
 * @param {unknown} cause
 */
function showFailure(frame, title, cause) {
  if (frame.classList.contains("failed")) return;
  const report = element("div", { className: "empty", role: "alert" });
  report.append(
    element("h2", { textContent: title }),
    element("p", { textContent: "Your saved progress is safe. Reload to carry on." }),
    element("button", {
      className: "button primary",
      textContent: "Reload",
      // If this build is at fault, an update may be waiting that mends it.
      onclick: () => dispatchEvent(new Event("triptych:update")),
    }),
    element("small", { textContent: String(cause) }),
  );
  frame.classList.add("failed");
  frame.append(report);
  document.body.replaceChildren(frame);
}

/** @returns {string | undefined} The game that the address leads to. */
function openingGame() {
  const name = location.hash.split("/")[1];
  return Object.hasOwn(BUILD.parts, name) ? name : undefined;
}

/**
 * Fetches a game's boards beside the app's script, which would ask for them only once it runs.
 * @param {string} game
 */
function preloadBoards(game) {
  for (const href of BUILD.parts[game]) {
    const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
}

/** @param {HTMLElement} frame */
function watchApp(frame) {
  addEventListener("triptych:ready", () => frame.remove());
  addEventListener("triptych:crash", (event) => {
    showFailure(frame, "Triptych stopped unexpectedly", /** @type {CustomEvent} */ (event).detail);
  });
  // Running out of memory or stack traps without passing through Rust's panic hook.
  addEventListener("error", ({ error }) => {
    if (error?.name === "RuntimeError") showFailure(frame, "Triptych stopped unexpectedly", error);
  });
}

async function start() {
  /** @type {Promise<HTMLElement>} */
  const frame = new Promise((resolve) => {
    const find = () => /** @type {HTMLElement} */ (document.getElementById("boot"));
    addEventListener("DOMContentLoaded", () => resolve(find()));
  });
  const game = openingGame();
  if (game) preloadBoards(game);
  try {
    /** @type {typeof import("./program.js")} */
    const { startPage } = await import(BUILD.script);
    await startPage(game, frame.then(watchApp));
  } catch (cause) {
    showFailure(await frame, "Triptych could not load", cause);
  }
  goOffline();
}

root.dataset.theme = startsDark() ? "dark" : "light";
root.dataset.worker = BUILD.worker;
root.classList.toggle("away-from-home", location.hash.length > "#/".length);
watchInstall();
start();
