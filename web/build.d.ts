/** Filled in by scripts/site/finish.js. */
declare const BUILD: {
  /** Changes whenever any file of the site does. */
  id: string;
  script: string;
  wasm: string;
  worker: string;
  /** The files of each part that loads on demand. */
  parts: Record<string, string[]>;
};
