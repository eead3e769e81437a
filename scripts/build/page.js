import { readFileSync } from "node:fs";
import { inlineScript } from "../../www/inline-script.js";
import { TaskError, announce } from "../support/commands.js";
import { writeOutput } from "../support/outputs.js";
import { inProject } from "../support/paths.js";
import { bundle } from "./bundle.js";
import { toAscii } from "./embedding.js";

const MAX_PAGE_BYTES = 4_500_000;

/** Writes dist/occlusion-lab.js, and dist/index.html with that script inside. */
export async function build() {
  announce("Bundling the page");
  const code = await bundle("www/ui/shell/index.ts", { format: "iife", minify: true });
  // A function knows its own text, so the page can save itself without fetching anything.
  const script = toAscii(`(function occlusionLabScript() {\n${code}})();\n`);
  const page = inlineScript(readFileSync(inProject("www/index.html"), "utf8"), script);

  const bytes = Buffer.byteLength(page);
  if (bytes > MAX_PAGE_BYTES) {
    throw new TaskError(`dist/index.html would be ${bytes} bytes; the limit is ${MAX_PAGE_BYTES}.`);
  }
  writeOutput(inProject("dist/occlusion-lab.js"), script);
  writeOutput(inProject("dist/index.html"), page);
  announce(`Wrote dist/index.html (${(bytes / 1e6).toFixed(2)} MB)`);
}
