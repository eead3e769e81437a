// Virtual modules, filled in by scripts/build/bundle.js so that nothing is fetched at run time.

declare module "inline:wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "inline:wasm-gzip" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** wasm-bindgen's glue, which holds one instance for good, as a function that makes a new copy. */
declare module "inline:glue" {
  export default function createGlue(): typeof import("#wasm");
}

declare module "inline:gallery-zip" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "inline:probes-zip" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "inline:studio-zip" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** www/index.html, without the script. */
declare module "inline:page" {
  const markup: string;
  export default markup;
}

/** www/ui/shell/styles.css and all that it imports. */
declare module "inline:styles" {
  const css: string;
  export default css;
}

/** The function in which scripts/build/page.js wraps the page's whole script. */
declare function occlusionLabScript(): void;

/** www/worker/main.ts, bundled as a classic script. */
declare module "inline:worker" {
  const source: string;
  export default source;
}
