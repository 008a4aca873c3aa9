// Registers the service worker and holds the install prompt. The app reads their state from
// attributes of the root element, and asks for things with events.

import { cacheName } from "./cache-name.js";

/**
 * @param {"offline" | "update" | "install"} name
 * @param {string} state
 */
function publish(name, state) {
  document.documentElement.dataset[name] = state;
  dispatchEvent(new Event("triptych:platform"));
}

export function watchInstall() {
  /** @type {(Event & { prompt?: () => Promise<void> }) | undefined} */
  let offer;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event;
    publish("install", "offered");
  });
  addEventListener("appinstalled", () => publish("install", ""));
  addEventListener("triptych:install", () => {
    offer?.prompt?.();
    publish("install", "");
  });
  const isApple = /iP(hone|ad|od)|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints;
  if (isApple && !matchMedia("(display-mode: standalone)").matches) publish("install", "manual");
}

/** @param {ServiceWorkerRegistration} registration */
function followUpdates(registration) {
  const report = () => {
    if (registration.active) publish("offline", "ready");
    else if (!registration.installing && !registration.waiting) publish("offline", "failed");
    if (registration.active && registration.waiting) publish("update", "ready");
  };
  const follow = () => registration.installing?.addEventListener("statechange", report);
  registration.addEventListener("updatefound", follow);
  follow();
  report();
  // An installed app can stay open for weeks. Offline the check fails, and that is no fault.
  addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** Call once the app is running, so that precaching does not compete with the first screen. */
export async function goOffline() {
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  addEventListener("triptych:update", () => {
    if (!registration?.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take-over");
  });
  try {
    const name = cacheName(new URL(".", location.href).href, BUILD.id);
    await new Promise((held, refused) => {
      const holdForever = () => new Promise(() => held(undefined));
      navigator.locks.request(name, { mode: "shared" }, holdForever).catch(refused);
    });
    publish("offline", "preparing");
    registration = await navigator.serviceWorker.register("service-worker.js");
    followUpdates(registration);
    registration.active?.postMessage("tidy");
  } catch {
    publish("offline", "failed");
  }
}
