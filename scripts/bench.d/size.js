// The two size budgets, on dist/. Neither is met yet, so this fails at a ceiling just above the
// present size, which keeps the gap from growing. Lower a ceiling whenever its size falls.

import path from "node:path";

import { brotli, report } from "../lib/figures.js";
import { filesUnder } from "../site/files.js";

/** In kilobytes. */
const MEASURES = [
  { name: "Bytes before play", files: /^(index\.html|app-)/, budget: 300, ceiling: 545 },
  { name: "Everything precached", files: /./, budget: 1024, ceiling: 1220 },
];

const sizes = filesUnder("dist").map((file) => ({
  file,
  kilobytes: brotli(path.join("dist", file)).length / 1024,
}));

for (const { name, files, budget, ceiling } of MEASURES) {
  const total = sizes.reduce(
    (sum, { file, kilobytes }) => sum + (files.test(file) ? kilobytes : 0),
    0,
  );
  report(`${name}, with Brotli`, total, budget, "KB");
  if (total > ceiling) {
    console.error(`${name} has grown past its ceiling of ${ceiling} KB.`);
    process.exitCode = 1;
  }
}
