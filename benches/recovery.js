import { recover, recoveryMethods, relativeError, startRecovery } from "occlusion-lab";
import { planted, underText } from "./matrices.js";
import { byLibraries, natively } from "./sides.js";
import { stepThrough } from "./stepping.js";
import { printWithGrowth, ratio } from "./table.js";

/** `tenth` is the case with a tenth of the entries. `lrr` would take a minute over the squares. */
const CASES = [
  { make: () => planted(256, 256, 10) },
  { make: underText },
  { make: () => planted(324, 324, 20), lrrSteps: 10 },
  { make: () => planted(1024, 1024, 20), lrrSteps: 10, tenth: 2 },
  { make: () => planted(1000, 200, 10) },
  { make: () => planted(10000, 200, 10), tenth: 4 },
];

/**
 * Times the recovery methods in wasm and in native Rust, beside `pyrpca`.
 * @param {string[]} chosen Methods to keep to, if any.
 */
export function measure(chosen) {
  const names = chosen.length > 0 ? chosen : recoveryMethods().map(({ name }) => name);
  // This lets the engine optimise the module.
  names.forEach((method) => recover(planted(200, 200, 8).damaged, { method }));

  /** @type {Record<string, string | number>[][]} */
  const tables = [];
  for (const { make, lrrSteps, tenth = -1 } of CASES) {
    const runs = names.map((method) => ({
      method,
      ...(method === "lrr" && lrrSteps && { maxIterations: lrrSteps }),
    }));
    const { title, damaged, truth } = make();
    const job = { task: "recover", pictures: [damaged, truth], runs };
    const [native, [peer]] = [natively(job), byLibraries(job)];
    const rows = runs.map((run, at) => {
      const { result, ms, longestMs } = stepThrough(() => startRecovery(damaged, run));
      return {
        method: run.method + (run.maxIterations ? ", cut short" : ""),
        "wasm ms": ms,
        "native ms": native[at].ms,
        "wasm's speed": run.maxIterations ? "" : ratio(peer.ms, ms),
        error: relativeError(result.lowRank, truth).toExponential(0),
        steps: String(result.iterations),
        "longest ms": longestMs,
        MB: native[at].megabytes,
      };
    });
    tables.push(rows);
    const rival = `pyrpca takes ${peer.ms.toFixed(0)} ms, to ${peer.error.toExponential(0)}`;
    printWithGrowth(`Recovery: ${title}; ${rival}`, rows, tables[tenth], ["wasm ms", "MB"]);
  }
}
