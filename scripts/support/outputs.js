import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { inProject } from "./paths.js";

/**
 * Replaces a file in one step, so that a running server or test never reads half of it.
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
export function writeOutput(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

/**
 * Calls `make` unless its outputs exist and came from files with the same contents.
 * @param {{ name: string, inputs: string[], outputs: string[] }} step
 * @param {() => void} make
 */
export function unlessFresh({ name, inputs, outputs }, make) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(readFileSync(input));
  const digest = hash.digest("hex");
  const stamp = inProject("build/stamps", name);
  if ([stamp, ...outputs].every(existsSync) && readFileSync(stamp, "utf8") === digest) return;
  make();
  writeOutput(stamp, digest);
}
