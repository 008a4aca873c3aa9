// Runs inline, before the first paint: sets the theme, loads the app, and reports if it cannot.

import { packCacheName } from "./cache-name.js";
import { watchInstall } from "./install.js";
import { chooseLanguage } from "./locale.js";
import { goOffline, isReturnVisit } from "./offline.js";

const SETTLE_MILLIS = 400;
const LONGEST_SETTLE_MILLIS = 8000;
const PIECES = [..."KQRBNP"].flatMap((role) => [`w${role}`, `b${role}`]);

const root = document.documentElement;

/** @returns {{ theme?: unknown, language?: unknown }} */
function savedSettings() {
  try {
    return JSON.parse(localStorage.getItem("triptych:settings") ?? "{}") ?? {};
  } catch {
    // The app reports blocked or damaged storage once it runs.
    return {};
  }
}

const { theme, language } = savedSettings();
root.lang = chooseLanguage(Object.keys(BUILD.languages), navigator.languages, language).code;
/** The few words that travel inside the page. */
let words = BUILD.languages[root.lang].boot;

function followLanguage() {
  words = BUILD.languages[root.lang].boot;
  document.querySelector("meta[name=description]")?.setAttribute("content", words.app_description);
}

/** @returns {boolean} */
function startsDark() {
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
 * @param {string} cause
 */
function showFailure(frame, title, cause) {
  if (frame.classList.contains("failed")) return;
  const report = element("div", { className: "empty", role: "alert" });
  report.append(
    element("h2", { textContent: title }),
    element("p", { textContent: cause }),
    element("p", { textContent: words.boot_progress_safe }),
    element("button", {
      className: "button primary",
      textContent: words.update_reload,
      // If this build is at fault, an update may be waiting that mends it.
      onclick: () => dispatchEvent(new Event("triptych:update")),
    }),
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

/** @param {Partial<HTMLLinkElement>} link */
function preload(link) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "preload" }, link));
}

/**
 * Fetches a part beside the app's script, which would ask for it only once it runs. On a first
 * visit, what its board then asks for would cost a round trip each.
 * @param {string} part
 */
function preloadPart(part) {
  const isFirst = !isReturnVisit();
  const files = [...BUILD.parts[part], BUILD.languages[root.lang].files[part]];
  if (part === "chess") files.push(BUILD.chessIndex);
  if (isFirst && part in BUILD.firstPuzzles) files.push(BUILD.firstPuzzles[part]);
  for (const href of files) preload({ as: "fetch", crossOrigin: "anonymous", href });
  if (isFirst && part === "chess") {
    for (const piece of PIECES) preload({ as: "image", href: `pieces/${piece}.svg` });
  }
}

/** @param {HTMLElement} frame */
function watchApp(frame) {
  addEventListener("triptych:ready", () => frame.remove());
  const crashed = () => showFailure(frame, words.boot_crashed, words.boot_crash_cause);
  addEventListener("triptych:crash", crashed);
  // Running out of memory or stack traps without passing through Rust's panic hook.
  addEventListener("error", ({ error }) => error?.name === "RuntimeError" && crashed());
}

/** @returns {HTMLElement} The frame that index.html paints, with its words filled in. */
function fillFrame() {
  for (const slot of document.querySelectorAll("[data-message]")) {
    slot.textContent = words[slot.getAttribute("data-message") ?? ""];
  }
  return /** @type {HTMLElement} */ (document.getElementById("boot"));
}

/**
 * @param {unknown} failure
 * @returns {string}
 */
function whyNotLoaded(failure) {
  const unsupported = !globalThis.WebAssembly || failure instanceof SyntaxError;
  return unsupported ? words.boot_browser_too_old : words.boot_download_failed;
}

/** Background downloads wait for this, so that the first board has the network to itself. */
async function firstScreenSettled() {
  const giveUp = performance.now() + LONGEST_SETTLE_MILLIS;
  do await new Promise((resolve) => setTimeout(resolve, SETTLE_MILLIS));
  while (
    document.querySelector(".app :is(.loading, [aria-busy=true])") &&
    performance.now() < giveUp
  );
  root.classList.add("with-face");
  dispatchEvent(new Event("triptych:settled"));
}

async function start() {
  /** @type {Promise<HTMLElement>} */
  const frame = new Promise((resolve) => {
    addEventListener("DOMContentLoaded", () => resolve(fillFrame()));
  });
  const part = openingPart();
  preloadPart(part);
  try {
    /** @type {typeof import("./program.js")} */
    const { startPage } = await import(BUILD.script);
    await startPage(part, BUILD.languages, frame.then(watchApp));
  } catch (failure) {
    console.warn(failure);
    showFailure(await frame, words.boot_failed, whyNotLoaded(failure));
  }
  goOffline(firstScreenSettled());
}

root.dataset.theme = startsDark() ? "dark" : "light";
root.dataset.worker = BUILD.worker;
root.dataset.chessIndex = BUILD.chessIndex;
root.dataset.packs = BUILD.packs;
root.dataset.packCache = packCacheName(new URL(".", location.href).href);
root.classList.toggle("away-from-home", location.hash.length > "#/".length);
root.classList.toggle("with-face", isReturnVisit());
followLanguage();
addEventListener("triptych:language", followLanguage);
watchInstall();
start();
