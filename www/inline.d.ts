// Virtual modules, filled in by scripts/build/bundle.js so that nothing is fetched at run time.

declare module "inline:wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "inline:wasm-gzip" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "inline:gallery-zip" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "inline:probes-zip" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** www/worker/main.ts, bundled as a classic script. */
declare module "inline:worker" {
  const source: string;
  export default source;
}
