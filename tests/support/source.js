import { bundle } from "../../scripts/build/bundle.js";
import { root } from "../../scripts/support/paths.js";

/** The API, and beside it the exports of sources that the package does not show. */
export async function importWithApi(...paths) {
  const contents = ["www/api/index.ts", ...paths].map((path) => `export * from "./${path}";`);
  const stdin = { contents: contents.join("\n"), resolveDir: root };
  const script = await bundle("", { entryPoints: [], stdin, format: "esm" });
  return import(`data:text/javascript;base64,${Buffer.from(script).toString("base64")}`);
}
