import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "../../scripts/build/bundle.js";

/**
 * The exports of some of the page's TypeScript modules, with the wasm ready to use.
 * @param {...string} paths From `www/`, with no extension.
 */
export async function importSource(...paths) {
  const contents = ["api/index", ...paths]
    .map((path) => `export * from "./www/${path}.ts";`)
    .join("");
  const code = await bundle("", {
    entryPoints: [],
    stdin: { contents, resolveDir: "." },
    format: "esm",
    platform: "node",
  });
  const folder = mkdtempSync(join(tmpdir(), "source-"));
  writeFileSync(join(folder, "source.mjs"), code);
  return import(pathToFileURL(join(folder, "source.mjs")).href).finally(() =>
    rmSync(folder, { recursive: true }),
  );
}
