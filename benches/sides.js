// Hands a job to native Rust (native.rs) or to the Python libraries (libraries.py).
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureRust } from "../scripts/setup/rust.js";
import { TaskError, outputOf } from "../scripts/support/commands.js";
import { ensurePython, peerEnvironment } from "./peer.js";

/** @typedef {import("occlusion-lab").Picture} Picture */
/** @typedef {{ task: string, pictures?: Picture[], [field: string]: unknown }} Job */
/**
 * What one run took. Which fields it has depends on the task and the side.
 * @typedef {object} Report
 * @property {number} ms
 * @property {number} prepareMs
 * @property {number} megabytes
 * @property {number} error
 * @property {string[]} named
 */

/** @param {Job} job */
export function natively(job) {
  const args = ["run", "--quiet", "--release", "--example", "bench"];
  return ask("cargo", args, ensureRust().native, job);
}

/** @param {Job} job */
export function byLibraries(job) {
  const env = { ...peerEnvironment(), OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1" };
  return ask(ensurePython(), ["-B", "benches/libraries.py"], env, job);
}

/** @type {(program: string, args: string[], env: NodeJS.ProcessEnv, job: Job) => Report[]} */
function ask(program, args, env, job) {
  const folder = mkdtempSync(join(tmpdir(), "occlusion-lab-"));
  try {
    const pictures = job.pictures && written(job.pictures, join(folder, "pictures.f32"));
    const input = JSON.stringify({ ...job, pictures });
    const output = outputOf(program, args, { env, input, stdio: ["pipe", "pipe", "inherit"] });
    if (output === undefined) throw new TaskError(`Failed: ${program} ${args.join(" ")}`);
    return JSON.parse(output);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * @param {Picture[]} pictures
 * @param {string} path
 */
function written(pictures, path) {
  const [{ width, height }] = pictures;
  const floats = new Float32Array(pictures.length * width * height);
  pictures.forEach(({ data }, at) => floats.set(data, at * width * height));
  writeFileSync(path, floats);
  return { path, width, height };
}
