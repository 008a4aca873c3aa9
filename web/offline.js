// Registers the service worker, and follows its updates and whether the app can run offline.

import { cacheName } from "./cache-name.js";
import { keepLanguage } from "./kept-language.js";
import { publish } from "./publish.js";

/** @typedef {"preparing" | "ready" | "interrupted" | "full" | "refused" | "insecure"} OfflineState */

const FIRST_RETRY_MILLIS = 3000;
const LONGEST_RETRY_MILLIS = 300_000;
const TAKE_OVER_MILLIS = 1000;

const scope = new URL(".", location.href).href;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let retryMillis = FIRST_RETRY_MILLIS;
let retryTimer = 0;

/** @param {OfflineState} state */
function report(state) {
  publish("offline", state);
  clearTimeout(retryTimer);
  if (state === "ready") retryMillis = FIRST_RETRY_MILLIS;
  if (state === "interrupted") {
    retryTimer = window.setTimeout(check, retryMillis);
    retryMillis = Math.min(retryMillis * 2, LONGEST_RETRY_MILLIS);
  }
}

function askWorker() {
  const { active, installing, waiting } = registration ?? {};
  // An update that came before a change of language lacks its words.
  if (active) waiting?.postMessage("fill");
  if (active) active.postMessage("check");
  else report(installing || waiting ? "preparing" : "interrupted");
  publish("update", active && waiting ? "ready" : "");
}

function followInstall() {
  registration?.installing?.addEventListener("statechange", askWorker);
}

/** Registering again costs nothing, and brings back a worker that the browser has removed. */
async function check() {
  // The worker reports a cache that is full or closed.
  await keepLanguage(scope, document.documentElement.lang).catch(() => {});
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
  } catch (cause) {
    // A failed download is a TypeError. The rest are the browser's decisions.
    return report(cause instanceof TypeError ? "interrupted" : "refused");
  }
  // A content blocker may answer with nothing.
  if (!registration) return report("refused");
  registration.addEventListener("updatefound", followInstall);
  followInstall();
  askWorker();
}

function takeUpdate() {
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take-over");
  setInterval(retryTakeOver, TAKE_OVER_MILLIS);
}

/**
 * Chromium gives up a take-over if any request restarts the old worker as it stops, and ignores a
 * second `skipWaiting`. Only a navigation makes it try again.
 */
function retryTakeOver() {
  if (!registration?.waiting) return;
  const frame = document.createElement("iframe");
  Object.assign(frame, { hidden: true, src: "icons/mark.svg", onload: () => frame.remove() });
  document.body.append(frame);
}

/** @returns {Promise<void>} Once no other tab can remove this build's cache. */
function holdCache() {
  const name = cacheName(scope, BUILD.id);
  return new Promise((held, refused) => {
    const holdForever = () => new Promise(() => held());
    navigator.locks.request(name, { mode: "shared" }, holdForever).catch(refused);
  });
}

/** @returns {boolean} Whether this page came from the service worker. */
export function isReturnVisit() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    // Where service workers are missing or refused, `goOffline` says so.
    return false;
  }
}

/** @param {Promise<void>} settled When downloads may begin. */
export async function goOffline(settled) {
  addEventListener("triptych:update", takeUpdate);
  try {
    await holdCache();
    navigator.serviceWorker.onmessage = ({ data }) => report(data.offline);
  } catch {
    return report(isSecureContext ? "refused" : "insecure");
  }
  if (!isReturnVisit()) await settled;
  addEventListener("online", check);
  addEventListener("triptych:check-offline", check);
  addEventListener("triptych:language", check);
  // An installed app can stay open for weeks. Offline the update fails, and that is no fault.
  addEventListener("visibilitychange", () => {
    if (!document.hidden) check().then(() => registration?.update().catch(() => {}));
  });
  await check();
}
