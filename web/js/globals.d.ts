declare module "*.woff2" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** Other people's sources, as web/fetch.py prepares them. */
declare module "pinned/*";

/** The page's own widget. */
declare var pointman: ReturnType<typeof import("./host.js").mount> & {
  listeners: ((kind: string, detail: object) => void)[];
};
declare var pointmanInterpreter: Promise<unknown>;

/** Python writes this into a bundled script as the site is built. */
// biome-ignore lint/suspicious/noExplicitAny: each script says which shape it is given
declare const POINTMAN_BUILD: any;
