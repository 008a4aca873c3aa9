/** Filled in by scripts/site/offline.js. */
declare const BUILD: {
  id: string;
  development: boolean;
  /** The text of index.html. */
  page: string;
  /** Every other file of the core, but for its words. */
  files: { url: string; integrity: string }[];
  /** The files of the packs that hold parts of the program. */
  programPacks: typeof BUILD.files;
  languages: Record<string, typeof BUILD.files>;
};

interface ExtendableEvent {
  /** Static routes, which only some browsers have. */
  addRoutes?(rule: object): Promise<void>;
}
