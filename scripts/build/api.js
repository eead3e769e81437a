import { readdirSync } from "node:fs";
import { announce, runNodeTool } from "../support/commands.js";
import { unlessFresh, writeOutput } from "../support/outputs.js";
import { inProject } from "../support/paths.js";
import { bundle } from "./bundle.js";

const DECLARATIONS = inProject("dist/api.d.ts");

/** Writes dist/api.js and its declarations. */
export async function build() {
  announce("Bundling the API");
  const script = await bundle("www/api/index.ts", { format: "esm", platform: "neutral" });
  writeOutput(inProject("dist/api.js"), script);

  const sources = readdirSync(inProject("www/api")).map((file) => `www/api/${file}`);
  const others = ["build/wasm/occlusion_lab.d.ts", "tsconfig.json", "tsconfig.types.json"];
  const inputs = [...sources, ...others].map((path) => inProject(path));
  unlessFresh({ name: "types", inputs, outputs: [DECLARATIONS] }, writeDeclarations);
}

/** Rollup keeps only what the entry point exports, so no type refers to the unshipped glue. */
function writeDeclarations() {
  runNodeTool("typescript/bin/tsc", ["--project", "tsconfig.types.json"]);
  const files = ["build/types/index.d.ts", "--file", DECLARATIONS];
  runNodeTool("rollup/dist/bin/rollup", [...files, "--plugin", "dts", "--silent"]);
}
