// Recovery of clips and of one person's lights, beside pyrpca; with gaps; and at the largest sizes.
import { norms, recover, relativeError, startRecovery } from "occlusion-lab";
import { generator, planted } from "./matrices.js";
import { Peer } from "./peer.js";
import { stepThrough } from "./stepping.js";
import { printTable, ratio } from "./table.js";

/** @typedef {import("occlusion-lab").Picture} Picture */

const NAMES = ["shop", "escalator", "Yale B 11", "Yale B 24", "Yale B 37"];
const METHODS = ["rpca", "schatten"];
const MISSING = 0.6;

/** @type {(matrix: Picture, change: (entry: number, at: number) => number) => Picture} */
const mapped = (matrix, change) => ({ ...matrix, data: Float32Array.from(matrix.data, change) });

/** @type {(matrix: Picture, method: string) => { result: import("occlusion-lab").Recovered<string>, ms: number, longestMs: number }} */
const solve = (matrix, method) => stepThrough(() => startRecovery(matrix, { method }));

/** @type {(matrix: Picture, lowRank: Picture) => number} */
function objective(matrix, lowRank) {
  const errors = Float32Array.from(matrix.data).reduce(
    (sum, entry, at) => sum + Math.abs(entry - lowRank.data[at]),
    0,
  );
  return norms(lowRank).nuclear + errors / Math.sqrt(matrix.height);
}

/** @type {(matrix: Picture, full: Picture) => Record<string, string>} */
function withGaps(matrix, full) {
  const draw = generator(80);
  const seen = mapped(matrix, (entry) => (draw() < MISSING ? NaN : entry));
  const medians = Array.from({ length: seen.height }, (_, row) => {
    const known = seen.data.slice(row * seen.width, (row + 1) * seen.width).filter(Number.isFinite);
    return known.sort()[known.length >> 1];
  });
  const { lowRank } = recover(seen);
  /** @param {(at: number) => number} guess */
  const error = (guess) =>
    relativeError(
      mapped(seen, (entry, at) => (isNaN(entry) ? guess(at) : entry)),
      matrix,
    );
  return {
    "gaps: nearer than medians": ratio(
      error((at) => medians[Math.floor(at / seen.width)]),
      error((at) => lowRank.data[at]),
    ),
    "gaps: L moves": `${(100 * relativeError(lowRank, full)).toFixed(1)}%`,
  };
}

/** @param {Picture} clip @param {number} frames */
function firstOf({ width, height, data }, frames) {
  const entry = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    data[Math.floor(at / frames) * width + (at % frames)];
  return { width: frames, height, data: Float32Array.from({ length: height * frames }, entry) };
}

/** @type {(name: string, small: Picture, large: Picture) => Record<string, string | number>[]} */
const growth = (name, small, large) =>
  METHODS.map((method) => {
    const [few, many] = [solve(small, method), solve(large, method)];
    const ranks = `${few.result.rank}, ${many.result.rank}`;
    return {
      matrix: name,
      method,
      ms: many.ms,
      growth: ratio(many.ms, few.ms),
      ranks,
      "longest ms": many.longestMs,
    };
  });

export async function measure() {
  METHODS.forEach((method) => recover(planted(2000, 60, 20).damaged, { method }));
  const peer = new Peer();
  /** @type {Record<string, string | number>[][]} */
  const [rows, growths] = [[], []];
  for (const name of NAMES) {
    /** @type {{ width: number, height: number, levels: string, ms: number, objective: number }} */
    const rival = await peer.call("split", name);
    const matrix = {
      width: rival.width,
      height: rival.height,
      data: Uint8Array.from(Buffer.from(rival.levels, "base64")),
    };
    const [convex, usual] = METHODS.map((method) => solve(matrix, method));
    rows.push({
      matrix: `${name}, ${matrix.height} × ${matrix.width}`,
      "pyrpca ms": rival.ms,
      rpca: ratio(rival.ms, convex.ms),
      "its objective": `${(100 * (objective(matrix, convex.result.lowRank) / rival.objective - 1)).toFixed(3)}%`,
      default: `${ratio(rival.ms, usual.ms)}, ${usual.result.status}`,
      ...withGaps(matrix, usual.result.lowRank),
    });
    if (name === "escalator")
      growths.push(
        ...growth("escalator, 19 to 190 frames", firstOf(matrix, 19), firstOf(matrix, 190)),
      );
  }
  peer.close();
  printTable("Recovery of real matrices: wasm's speed over pyrpca's", rows);
  const { damaged } = planted(20000, 1200, 10);
  growths.push(...growth("planted, 20,000 × 120 to 1,200", firstOf(damaged, 120), damaged));
  printTable("Ten times the frames", growths);
  console.log(`The process's peak: ${(process.resourceUsage().maxRSS / 1e3).toFixed(0)} MB`);
}
