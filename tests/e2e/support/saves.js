// A sample of every kind of saved document, and the means to make storage fail.

import { readFileSync } from "node:fs";

const sample = (file) => JSON.parse(readFileSync(`tests/fixtures/${file}.json`, "utf8"));

export const FIRST_COLLECTION = JSON.parse(readFileSync("puzzles/chess-index.json", "utf8"))[0].id;

/** Each key, with a route that reads it and a saved sample of its format. */
export const DOCUMENTS = [
  ["triptych:settings", "#/settings", sample("shell/settings-v1")],
  ["triptych:daily", "#/", sample("common/daily-v1")],
  ["sudoku:current-session", "#/sudoku", sample("sudoku/session")],
  ["sudoku:history", "#/sudoku/history", sample("sudoku/history")],
  ["sudoku:preferences", "#/sudoku", sample("sudoku/preferences")],
  ["triptych:sudoku:archive", "#/sudoku/history", sample("sudoku/archive")],
  ["triptych:sudoku:drills", "#/sudoku/techniques", sample("sudoku/drills-v1")],
  [
    FIRST_COLLECTION,
    `#/chess/${FIRST_COLLECTION}`,
    { ...sample("chess/session-spec"), collectionId: FIRST_COLLECTION },
  ],
  ["triptych:chess:preferences", "#/settings/chess", sample("chess/preferences-v1")],
  ["triptych:chess:analysis", "#/chess/play/analysis", sample("chess/analysis-v1")],
  ["triptych:chess:trainer", "#/chess/dashboard", sample("chess/trainer-v1")],
  ["triptych:chess:unfinished", "#/chess/rated", sample("chess/unfinished-v1")],
  ["triptych:chess:runs", "#/chess", sample("chess/runs-v1")],
  ["triptych:chess:results", "#/chess/play/cycles", sample("chess/results-v1")],
  ["one-line-progress", "#/one-line", sample("one-line/progress-v1")],
  ["triptych:one-line:side-chapters", "#/one-line", sample("one-line/side-chapters-v1")],
  ["triptych:one-line:pictures", "#/one-line", sample("one-line/pictures-v1")],
  ["triptych:one-line:results", "#/one-line/1", sample("one-line/results-v1")],
  ["triptych:one-line:resting", "#/one-line/1", sample("one-line/resting-v1")],
  ["triptych:one-line:preferences", "#/settings/one-line", sample("one-line/preferences-v1")],
  ["triptych:one-line:endless", "#/one-line/endless", sample("one-line/endless-v1")],
  ["triptych:one-line:draft", "#/one-line/editor", sample("one-line/draft-v1")],
  ["triptych:one-line:levels", "#/one-line/mine", sample("one-line/my-levels-v1")],
].map(([key, route, value]) => ({ key, route, value }));

/** Everything in localStorage, as raw text, but for a mark that upkeep removes in its own time. */
export async function everything(page) {
  const values = await page.evaluate(() => ({ ...localStorage }));
  delete values["triptych:chess:importing"];
  return values;
}

export function blockLocalStorage(page) {
  return page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  });
}

/** Uses up the browser's real quota under another app's key. */
export function fillLocalStorage(page) {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("another-app", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // That much does not fit; half of it may.
      }
    }
  });
}

/** Runs `sabotage(start)` in each worker before its own code. `start` counts them from 1. */
export function sabotageWorkers(context, sabotage) {
  let starts = 0;
  return context.route("**/worker-*.js", (route) => {
    const start = ++starts;
    // Fetching it would fail a test that ends while another worker is starting.
    const script = readFileSync(`dist/${route.request().url().split("/").pop()}`, "utf8");
    return route.fulfill({
      contentType: "text/javascript",
      body: `(${sabotage})(${start});\n${script}`,
    });
  });
}
