import type { Palette } from "../../api/pictures.js";

const palette = (low: number, high: number, stops: Palette["stops"]): Palette => ({
  low,
  high,
  stops,
});

/** The style of its legend. */
export function gradientOf({ stops }: Palette): string {
  return `background: linear-gradient(to right, ${stops.map((stop) => `rgb(${stop.join(" ")})`).join()})`;
}

export const GREY = palette(0, 255, [
  [0, 0, 0],
  [255, 255, 255],
]);

/** Blue against orange survives every common colour blindness. Fixed, so residuals compare. */
export const SIGNED = palette(-200, 200, [
  [10, 32, 78],
  [18, 60, 128],
  [34, 98, 174],
  [104, 164, 214],
  [248, 247, 244],
  [246, 166, 78],
  [210, 102, 18],
  [152, 62, 6],
  [96, 36, 4],
]);

/** Dark to light, so that it reads without colour, and unlike both a photo and a residual. */
const USE: Palette["stops"] = [
  [38, 16, 74],
  [52, 88, 140],
  [36, 152, 138],
  [132, 208, 96],
  [250, 244, 170],
];

export const RISING = palette(0, 1, USE);
export const FALLING = palette(0, 1, USE.toReversed());
