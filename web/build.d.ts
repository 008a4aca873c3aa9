/** Filled in by scripts/site/finish.js. */
declare const BUILD: {
  /** Changes whenever any file of the site does. */
  id: string;
  script: string;
  wasm: string;
  worker: string;
};
