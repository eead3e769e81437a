/** Why marks stayed in a recovered picture. It explains a finished run, which knew none of this. */
import type { Picture } from "../api/core.js";

export type Cause = "too-much" | "whole-lines" | "squares" | "convex" | "low-rank-mark";

/** A mark has stayed if this share of it is still in L. */
const STAYED = 0.1;
const TOO_MUCH = 0.5;
/** Under this share of clear pixels, a row or column has too few to be told by. */
const BARE = 0.05;

export function leftoverCause(
  original: Picture,
  damaged: Picture,
  lowRank: Picture,
  method: string | undefined,
): Cause | undefined {
  const { width, height } = original;
  const [inRows, inColumns] = [new Float64Array(height), new Float64Array(width)];
  let [marked, damage, left] = [0, 0, 0];
  original.data.forEach((truth, at) => {
    const change = Math.abs((damaged.data[at] ?? 0) - truth);
    if (change === 0) return;
    const [row, column] = [Math.floor(at / width), at % width];
    inRows[row] = (inRows[row] ?? 0) + 1 / width;
    inColumns[column] = (inColumns[column] ?? 0) + 1 / height;
    marked += 1;
    damage += change;
    left += Math.abs((lowRank.data[at] ?? 0) - truth);
  });
  if (left <= STAYED * damage) return undefined;
  if (marked > TOO_MUCH * width * height) return "too-much";
  if ([...inRows, ...inColumns].some((share) => share > 1 - BARE)) return "whole-lines";
  if (method === "pca") return "squares";
  return method === "schatten" ? "low-rank-mark" : "convex";
}
