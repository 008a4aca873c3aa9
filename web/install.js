// Holds the browser's install prompt until the player asks for it.

import { publish } from "./publish.js";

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
