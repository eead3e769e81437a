import { existsSync, readFileSync } from "node:fs";
import { announce, run } from "../support/commands.js";
import { inProject } from "../support/paths.js";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(inProject(path), "utf8"));

/** Installs the development dependencies, unless the locked versions are there already. */
export function ensureNodeModules() {
  const { packages } = readJson("package-lock.json");
  const installed = Object.keys(readJson("package.json").devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return (
      existsSync(inProject(manifest)) && readJson(manifest).version === packages[folder]?.version
    );
  });
  if (installed) return;

  announce("Installing npm packages");
  // Without --ignore-scripts, npm would run `prepare`, and so a build inside this build.
  // The other flags undo settings inherited from an outer npm command.
  const flags = ["--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global"];
  run("npm", ["ci", ...flags], { shell: process.platform === "win32" });
}
