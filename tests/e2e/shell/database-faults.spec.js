import { readFileSync } from "node:fs";

import { LibraryPage, manyRows } from "../chess-library/library-page.js";
import { expect, open, test } from "../support/test.js";

/** Replaces the value of each entry under `prefix`, and gives what they held before. */
function overwrite(page, prefix, text) {
  return page.evaluate(
    async ([prefix, text]) => {
      const result = (request) =>
        new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await result(indexedDB.open("triptych"));
      const store = database.transaction("entries", "readwrite").objectStore("entries");
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const before = await result(store.getAll(range));
      for (const key of await result(store.getAllKeys(range))) await result(store.put(text, key));
      database.close();
      return before;
    },
    [prefix, text],
  );
}

async function withImport(page) {
  const library = new LibraryPage(page);
  await library.open();
  await library.import("first.csv", manyRows(3));
  await library.reload();
  return library;
}

test("an import that does not fit says so, and leaves the library as it was", async ({
  page,
  site,
}) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(site.url).origin,
    quotaSize: 150_000,
  });
  const library = await withImport(page);
  await library.press("Import");
  await library.choose("large.csv", manyRows(30_000));
  await expect(library.dialog.getByRole("alert")).toContainText("storage is full");
  await library.reload();
  await expect(library.imports).toHaveCount(1);
});

for (const [fault, text, message] of [
  ["damaged", "{broken", /damaged/],
  ["from a newer version", '{"version":99}', /newer version/],
]) {
  test(`a collection that is ${fault} is reported, left alone and kept in a backup`, async ({
    page,
  }) => {
    const library = await withImport(page);
    await overwrite(page, "chess/head/", text);
    await library.reload();
    await expect(page.getByRole("main")).toContainText(message);
    await open(page, "#/settings");
    const download = page.waitForEvent("download");
    await library.press("Download a backup");
    const backup = JSON.parse(readFileSync(await (await download).path(), "utf8"));
    expect(backup).toContainEqual({
      store: "damaged",
      key: expect.stringContaining("chess/head/"),
      value: text,
    });
    expect(await overwrite(page, "chess/head/", "")).toEqual([text]);
  });
}
