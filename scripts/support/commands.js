import { spawnSync } from "node:child_process";
import { inProject, root } from "./paths.js";

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/** A failure whose message says everything, so that a stack trace would only hide it. */
export class TaskError extends Error {}

/**
 * Runs a program in the project's root. Its output goes to stderr, since `npm pack` passes our
 * stdout on to whoever is waiting for the tarball's name.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(program, args, options) {
  const { error, status } = spawnSync(program, args, { cwd: root, stdio: [0, 2, 2], ...options });
  if (error) throw new TaskError(`Could not run ${program}: ${error.message}`);
  if (status !== 0) throw new TaskError(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * Runs a Node program from `node_modules`, with no need for a shell or npm's PATH.
 * @param {string} script
 * @param {string[]} args
 */
export function runNodeTool(script, args) {
  run(process.execPath, [inProject("node_modules", script), ...args]);
}

/**
 * What a program prints, or nothing if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {string | undefined}
 */
export function outputOf(program, args, options) {
  const { status, stdout } = spawnSync(program, args, {
    cwd: root,
    maxBuffer: 2 ** 26,
    ...options,
  });
  return status === 0 ? stdout.toString().trim() : undefined;
}

/** @param {string} message */
export function announce(message) {
  console.error(`▸ ${message}`);
}

/** @param {() => void | Promise<void>} task */
export async function runTask(task) {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof TaskError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
