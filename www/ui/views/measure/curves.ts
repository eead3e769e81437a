import type { MeasuredPoint, Method } from "../../../api/core.js";
import { percent } from "../../core/words.js";
import { seriesLook, type SeriesLook } from "../../widgets/charts/series.js";

export interface Curve {
  method: Method;
  look: SeriesLook;
  /** Only those with a trial. */
  points: MeasuredPoint[];
}

/** A curve for every method. Each keeps its look whichever others are chosen. */
export function curvesOf(methods: Method[], points: MeasuredPoint[]): Curve[] {
  return methods
    .toSorted((a, b) => Number(b.featured) - Number(a.featured))
    .map((method, index) => ({
      method,
      look: seriesLook(index),
      points: points.filter((point) => point.method === method.name && point.trials > 0),
    }));
}

export function accuracy({ right, trials }: MeasuredPoint): number {
  return right / trials;
}

export function interval({ low, high }: MeasuredPoint): string {
  return `${Math.round(low * 100)}–${percent(high)}`;
}

/** A curve's figures in a sentence. */
export function recite({ method, points }: Curve): string {
  const figures = points.map((point) => `${percent(accuracy(point))} at ${percent(point.share)}`);
  return `${method.short}: ${figures.join(", ") || "nothing yet"}.`;
}

export function describe({ short }: Method, point: MeasuredPoint): string {
  return `${short} at ${percent(point.share)} covered: ${point.right} of ${point.trials} right`;
}
