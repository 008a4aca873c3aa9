import { LibraryPage, manyRows } from "../chess-library/library-page.js";
import { sabotageWorkers } from "../support/saves.js";
import { expect, test } from "../support/test.js";
import { DataSettings } from "./data-settings.js";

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
    const backup = JSON.parse(await (await DataSettings.open(page)).download());
    expect(backup).toContainEqual({
      store: "damaged",
      key: expect.stringContaining("chess/head/"),
      value: text,
    });
    expect(await overwrite(page, "chess/head/", "")).toEqual([text]);
  });
}

test("while the database will not open a backup and a reset say so, and it is tried again", async ({
  page,
  context,
}) => {
  const library = await withImport(page);
  await sabotageWorkers(context, () => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...request) {
      if (!self.isMended) throw new DOMException("Lost the connection.", "UnknownError");
      return open.apply(this, request);
    };
  });
  await page.reload();
  const settings = await DataSettings.open(page);
  expect(await settings.download()).not.toContain("chess/head/");
  await expect(settings.warning("This backup is incomplete")).toBeVisible();
  await settings.reset("Chess Puzzles");
  await expect(settings.warning("only partly reset")).toBeVisible();

  for (const worker of page.workers()) await worker.evaluate(() => (self.isMended = true));
  expect(await settings.download()).toContain("chess/head/");
  await expect(settings.warning("Storage is blocked")).toBeHidden();
  await library.open();
  await expect(library.imports).toHaveCount(1);
});

test("an import while the database will not open leaves the stored one's progress alone", async ({
  page,
  context,
}) => {
  const library = new LibraryPage(page);
  await library.open();
  await library.import("rows.csv", manyRows(3));
  await library.play();
  await expect(page.locator("[data-square]")).toHaveCount(64);
  const storedRoute = new URL(page.url()).hash;
  await sabotageWorkers(context, () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Lost the connection.", "UnknownError");
    };
  });
  await library.open();
  await page.reload();
  await library.import("rows.csv", manyRows(3));
  await library.play();
  await expect(page.locator("[data-square]")).toHaveCount(64);
  expect(new URL(page.url()).hash).not.toBe(storedRoute);
});

/** As Safari does. An import's chunks go through, and the request that writes its head fails. */
const failOnRequest = () => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    const request = put.call(this, value, key);
    if (!key.startsWith("chess/head/")) return request;
    const error = new DOMException("The quota has been exceeded.", "QuotaExceededError");
    return Object.defineProperty(this.add(value, key), "error", { value: error });
  };
};

const abort = () => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    const request = put.call(this, value, key);
    if (key.startsWith("chess/head/")) request.onsuccess = () => this.transaction.abort();
    return request;
  };
};

for (const [fault, sabotage, cause] of [
  ["a quota error on the request", failOnRequest, "storage is full"],
  ["an abort for another reason", abort, "database failed"],
]) {
  test(`${fault} is named for what it is, and the space comes back`, async ({ page, context }) => {
    await sabotageWorkers(context, sabotage);
    const library = new LibraryPage(page);
    await library.open();
    await library.press("Import");
    await library.choose("large.csv", manyRows(6000));
    await expect(library.dialog.getByRole("alert")).toContainText(cause);
    expect(await library.storedKeys()).toEqual([]);
  });
}
