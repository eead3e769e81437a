import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string[]} parts */
export const inProject = (...parts) => join(root, ...parts);

/**
 * Tools are kept outside the checkout, so that every clone shares them.
 * @param {string[]} parts
 */
export function inToolCache(...parts) {
  const caches = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  return resolve(process.env.OCCLUSION_LAB_CACHE || join(caches, "occlusion-lab"), ...parts);
}

/** The page's sources import wasm-bindgen's glue from beside this file. */
export const builtWasm = inProject("build/wasm/occlusion_lab_bg.wasm");
