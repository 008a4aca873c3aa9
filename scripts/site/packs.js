// Lists the packs of a built site: each folder under packs/ is one.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { filesUnder, integrity, writeHashed } from "./files.js";

/**
 * @param {string} site
 * @returns {string} The address of the list, which src/app/packs.rs reads.
 */
export function listPacks(site) {
  const packs = readdirSync(path.join(site, "packs")).map((id) => {
    const files = filesUnder(path.join(site, "packs", id)).map((name) => {
      const file = `packs/${id}/${name}`;
      const content = readFileSync(path.join(site, file));
      return { path: file, integrity: integrity(content), bytes: content.length };
    });
    return { id, files };
  });
  return writeHashed(site, "packs.json", JSON.stringify(packs));
}
