import { readdirSync } from "node:fs";
import { runNodeTool } from "../support/commands.js";
import { unlessFresh } from "../support/outputs.js";
import { inProject } from "../support/paths.js";

const SHARED_INPUTS = [
  "scripts/build/declarations.js",
  "build/wasm/occlusion_lab.d.ts",
  "tsconfig.json",
  "tsconfig.types.json",
];

/**
 * Rollup keeps only what the entry point exports, so no type refers to the unshipped glue or Lit.
 * @param {{ project: string, folder: string, entry: string, output: string }} job
 */
export function writeDeclarations({ project, folder, entry, output }) {
  const sources = readdirSync(inProject(folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => `${folder}/${file}`);
  const inputs = [...sources, project, ...SHARED_INPUTS].map((path) => inProject(path));
  unlessFresh({ name: project, inputs, outputs: [inProject(output)] }, () => {
    runNodeTool("typescript/bin/tsc", ["--project", project]);
    const withLibraries = ["--plugin", "dts={respectExternal:true,tsconfig:'tsconfig.json'}"];
    runNodeTool("rollup/dist/bin/rollup", [entry, "--file", output, ...withLibraries, "--silent"]);
  });
}
