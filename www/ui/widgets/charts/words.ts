/** Charts in words, for those who cannot see them. */
import type { HeatChart } from "../../../api/core.js";
import { measured } from "../../core/words.js";

type Points = [x: number, y: number][];

/** Where a line starts and ends, and any peak or trough between. */
export function course(name: string, points: Points): string {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return `${name}: nothing to show.`;
  const at = ([x, y]: Points[number]): string => `${measured(y)} at ${x}`;
  if (first === last) return `${name}: ${at(first)}.`;
  const lowest = points.reduce((a, b) => (b[1] < a[1] ? b : a));
  const highest = points.reduce((a, b) => (b[1] > a[1] ? b : a));
  const low = lowest[1] < Math.min(first[1], last[1]) ? `, lowest ${at(lowest)}` : "";
  const high = highest[1] > Math.max(first[1], last[1]) ? `, highest ${at(highest)}` : "";
  return `${name}: from ${at(first)} to ${at(last)}${low}${high}.`;
}

/** Row by row, the cells in which at least half of the trials were solved. */
export function solvedCells({ xLabel, yLabel, xs, ys, values }: HeatChart): string {
  const rows = ys.map((y, row) => {
    const cells = values[row] ?? [];
    const solved = xs.filter((_, column) => (cells[column] ?? 0) >= 0.5);
    const none = cells.includes(null) ? "none so far" : "none";
    return `${y}: ${solved.join(", ") || none}.`;
  });
  return `For each ${yLabel}, the ${xLabel} at which half or more are solved. ${rows.join(" ")}`;
}
