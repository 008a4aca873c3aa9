// The app reads what the page's scripts know from attributes of the root element.

/**
 * @param {"offline" | "update" | "install"} name
 * @param {string} state
 */
export function publish(name, state) {
  document.documentElement.dataset[name] = state;
  dispatchEvent(new Event("triptych:platform"));
}
