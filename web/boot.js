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

/** @returns {string} The part that the address leads to. */
function openingPart() {
  const name = location.hash.split("/")[1] || "home";
  return Object.hasOwn(BUILD.parts, name) ? name : "pages";
}

/** @returns {Promise<[string, string]>} The best locale that we have words for, and those words. */
async function fetchWords() {
  const languageOf = (/** @type {string} */ locale) =>
    [locale, locale.split("-")[0]].find((name) => Object.hasOwn(BUILD.languages, name));
  const locale = navigator.languages.find(languageOf) ?? "en";
  root.lang = languageOf(locale) ?? "en";
  const response = await fetch(BUILD.languages[root.lang]);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return [locale, await response.text()];
}

/**
 * Fetches a part beside the app's script, which would ask for it only once it runs.
 * @param {string} part
 */
function preload(part) {
  for (const href of BUILD.parts[part]) {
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
  const part = openingPart();
  preload(part);
  try {
    /** @type {[typeof import("./program.js"), [string, string]]} */
    const [{ startPage }, words] = await Promise.all([import(BUILD.script), fetchWords()]);
    await startPage(part, words, frame.then(watchApp));
  } catch (cause) {
    showFailure(await frame, "Triptych could not load", cause);
  }
  goOffline();
}

root.dataset.theme = startsDark() ? "dark" : "light";
root.dataset.worker = BUILD.worker;
root.dataset.chessIndex = BUILD.chessIndex;
root.dataset.packs = BUILD.packs;
root.classList.toggle("away-from-home", location.hash.length > "#/".length);
watchInstall();
start();
