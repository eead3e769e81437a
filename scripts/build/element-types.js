import { readdirSync } from "node:fs";
import { inProject } from "../support/paths.js";
import { writeDeclarations } from "./declarations.js";

/** Writes dist/occlusion-lab.d.ts. */
export function build() {
  const files = readdirSync(inProject("www"), { recursive: true, encoding: "utf8" });
  writeDeclarations({
    project: "tsconfig.element.json",
    sources: files.filter((file) => file.endsWith(".ts")).map((file) => `www/${file}`),
    entry: "build/element-types/ui/element-types.d.ts",
    output: "dist/occlusion-lab.d.ts",
  });
}
