import { readFileSync, readdirSync } from "node:fs";
import { inProject } from "../../scripts/support/paths.js";

/** @param {string} path */
export const read = (path) => readFileSync(inProject(path), "utf8");

/** The paths of the files under a folder that end so. @param {string} folder @param {string} ending */
export function filesIn(folder, ending) {
  return readdirSync(inProject(folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`);
}

export const PAGES = ["README.md", "CHANGELOG.md", "faces/README.md", ...filesIn("docs", ".md")];
