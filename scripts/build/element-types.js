import { writeDeclarations } from "./declarations.js";

/** Writes dist/occlusion-lab.d.ts. */
export function build() {
  writeDeclarations({
    project: "tsconfig.element.json",
    folder: "www",
    entry: "build/element-types/ui/shell/element-types.d.ts",
    output: "dist/occlusion-lab.d.ts",
  });
}
