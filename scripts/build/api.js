import { announce } from "../support/commands.js";
import { writeOutput } from "../support/outputs.js";
import { inProject } from "../support/paths.js";
import { bundle } from "./bundle.js";
import { writeDeclarations } from "./declarations.js";

/** Writes dist/api.js and its declarations. */
export async function build() {
  announce("Bundling the API");
  const script = await bundle("www/api/index.ts", { format: "esm", platform: "neutral" });
  writeOutput(inProject("dist/api.js"), script);

  writeDeclarations({
    project: "tsconfig.types.json",
    folder: "www/api",
    entry: "build/types/index.d.ts",
    output: "dist/api.d.ts",
  });
}
