import { ensureNodeModules } from "../setup/node-modules.js";
import { TaskError } from "../support/commands.js";

/**
 * In order. They load late, since a fresh clone lacks the packages that they import.
 * @type {Record<string, () => Promise<{ build(): void | Promise<void> }>>}
 */
const STAGES = {
  wasm: () => import("./wasm.js"),
  notices: () => import("./notices.js"),
  api: () => import("./api.js"),
  page: () => import("./page.js"),
  types: () => import("./element-types.js"),
};

/**
 * Sets up and runs the stages named, or all of them.
 * @param {string[]} [only]
 */
export async function build(only = []) {
  const unknown = only.find((name) => !(name in STAGES));
  if (unknown) {
    throw new TaskError(`No stage "${unknown}". Choose from ${Object.keys(STAGES).join(", ")}.`);
  }
  ensureNodeModules();
  for (const [name, load] of Object.entries(STAGES)) {
    if (only.length === 0 || only.includes(name)) await (await load()).build();
  }
}
