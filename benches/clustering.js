import { cluster, startClustering } from "occlusion-lab";
import { coveredFaces, subspaces } from "./matrices.js";
import { natively } from "./sides.js";
import { stepThrough } from "./stepping.js";
import { printWithGrowth } from "./table.js";

/** `tenth` is the case with a tenth of the columns. */
const CASES = [
  { make: () => coveredFaces(70), cleaners: [undefined, "rpca", "schatten"] },
  { make: () => coveredFaces(280), cleaners: [undefined] },
  { make: () => subspaces(200, 200), cleaners: [undefined] },
  { make: () => subspaces(200, 2000), cleaners: [undefined], tenth: 2 },
];

/** Times clustering in wasm and in native Rust. */
export function measure() {
  // This lets the engine optimise the module.
  cluster(subspaces(150, 150).matrix, { clusters: 10, clean: { method: "rpca" } });

  /** @type {Record<string, string | number>[][]} */
  const tables = [];
  for (const { make, cleaners, tenth = -1 } of CASES) {
    const { title, matrix, labels } = make();
    const clusters = new Set(labels).size;
    const runs = cleaners.map((method) => ({ method }));
    const native = natively({ task: "cluster", pictures: [matrix], clusters, runs });
    const rows = cleaners.map((method, at) => {
      const options = { clusters, labels, ...(method && { clean: { method } }) };
      const { result, ms, longestMs } = stepThrough(() => startClustering(matrix, options));
      return {
        cleaning: method ?? "none",
        "wasm ms": ms,
        "native ms": native[at].ms,
        right: `${(100 * (result.accuracy ?? 0)).toFixed(0)}%`,
        steps: String(result.iterations),
        "longest ms": longestMs,
        MB: native[at].megabytes,
      };
    });
    tables.push(rows);
    printWithGrowth(`Clustering: ${title}`, rows, tables[tenth], ["wasm ms", "MB"]);
  }
}
