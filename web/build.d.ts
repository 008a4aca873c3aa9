/** Filled in by scripts/site, each script getting only what it reads. */
declare const BUILD: {
  /** Changes whenever any file of the site does. */
  id: string;
  script: string;
  wasm: string;
  worker: string;
  /** The lists of the chess collections, and of the packs. */
  chessIndex: string;
  packs: string;
  /** The file that a newcomer's first board comes from, by the game's part. */
  firstPuzzles: Record<string, string>;
  /** The files of each part that loads on demand. */
  parts: Record<string, string[]>;
  /** Each language's file of messages for each part, and the few that are needed without any. */
  languages: Record<string, { files: Record<string, string>; boot: Record<string, string> }>;
};

/** What wasm-bindgen writes for src/main.rs or src/bin/worker.rs. */
declare module "wasm-bindgen-glue" {
  export default function init(options: {
    module_or_path: string;
  }): Promise<import("./pieces.js").Main>;
  export function run_page(): void;
}
