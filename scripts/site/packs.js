// Lists the packs of a built site: each folder under packs/ is one.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { filesUnder, integrity, writeHashed } from "./files.js";

/** Packs download in the order of the list, and a restore may be waiting for this one. */
const FIRST = "file-readers";

/**
 * @param {string} site
 * @returns {string} The address of the list, which src/app/packs.rs reads.
 */
export function listPacks(site) {
  const ids = new Set([FIRST, ...readdirSync(path.join(site, "packs"))]);
  const packs = [...ids].map((id) => {
    const files = filesUnder(path.join(site, "packs", id)).map((name) => {
      const file = `packs/${id}/${name}`;
      const content = readFileSync(path.join(site, file));
      return { path: file, integrity: integrity(content), bytes: content.length };
    });
    return { id, files };
  });
  return writeHashed(site, "packs.json", JSON.stringify(packs));
}
