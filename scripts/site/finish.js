// Trunk's post-build hook. It turns Trunk's output into the finished site.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

import { transform } from "lightningcss";

import { bundle } from "./bundle.js";
import { addLicences, addPieces } from "./content.js";
import { filesUnder, integrity, shortHash } from "./files.js";
import { addFont } from "./font.js";
import { translateStaticFiles } from "./languages.js";
import { addServiceWorker } from "./offline.js";
import { listPacks } from "./packs.js";
import { addProgram } from "./program.js";
import { addPuzzles } from "./puzzles.js";
import { splitPrograms } from "./split.js";
import { addStockfish } from "./stockfish.js";

/** Later sheets build on earlier ones. Those not named here come last. */
const SHEET_ORDER = ["tokens.css", "base.css", "widgets/", "shell/"];
const OLDEST_BROWSERS = { chrome: 114 << 16, firefox: 125 << 16, safari: 17 << 16 };

/** @returns {string} */
function styleSheet() {
  /** @param {string} file */
  const rank = (file) => [...SHEET_ORDER, ""].findIndex((start) => file.startsWith(start));
  const sheets = filesUnder("style")
    .filter((file) => /(^|\/)[^./][^/]*\.css$/.test(file))
    .sort((a, b) => rank(a) - rank(b));
  const minified = sheets.map((sheet) => {
    const filename = path.join("style", sheet);
    const code = readFileSync(filename);
    return transform({ filename, code, minify: true, targets: OLDEST_BROWSERS }).code;
  });
  return Buffer.concat(minified).toString();
}

/**
 * @param {string} script
 * @param {string} style
 * @returns {string}
 */
function contentSecurityPolicy(script, style) {
  return [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' '${integrity(script)}'`,
    `style-src '${integrity(style)}'`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** @param {string} site */
function finish(site) {
  addPieces(site);
  addLicences(site);
  addStockfish(site);
  translateStaticFiles(site);
  const build = {
    ...addPuzzles(site),
    ...addProgram(site),
    packs: listPacks(site),
  };
  const style = addFont(site) + styleSheet();
  const contents = filesUnder(site).map((file) => readFileSync(path.join(site, file)));
  const id = shortHash([style, bundle("web/boot.js", build), ...contents].map(shortHash).join());
  const boot = bundle("web/boot.js", { ...build, id });
  const policy = contentSecurityPolicy(boot, style);
  const assets = [
    `<link rel="preload" href="${build.wasm}" as="fetch" type="application/wasm" crossorigin>`,
    `<link rel="modulepreload" href="${build.script}">`,
    // The script starts the other downloads, which need not wait for the styles.
    `<script>${boot}</script>`,
    `<style>${style}</style>`,
  ];
  const page = path.join(site, "index.html");
  const html = readFileSync(page, "utf8")
    .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy}">`)
    .replace("<!-- assets -->", () => assets.join("\n"));
  writeFileSync(page, html);
  addServiceWorker(site, id);
}

const staged = process.env.TRUNK_STAGING_DIR;
if (staged) {
  splitPrograms(staged);
  // The update tests finish this a second time, to have two builds without compiling twice.
  rmSync("target/unfinished-site", { recursive: true, force: true });
  cpSync(staged, "target/unfinished-site", { recursive: true });
}
finish(staged ?? process.argv[2]);
