type Rgb = [red: number, green: number, blue: number];

/** Maps the values from `low` to `high` onto 256 colours. Values beyond take the end colours. */
export interface Palette {
  low: number;
  high: number;
  /** Four bytes a colour, as in `ImageData`. */
  colours: Uint32Array;
  cssGradient: string;
}

function palette(low: number, high: number, stops: Rgb[]): Palette {
  const bytes = new Uint8ClampedArray(256 * 4).fill(255);
  for (let level = 0; level < 256; level++) {
    const position = (level / 255) * (stops.length - 1);
    const [from = [], to = from] = stops.slice(Math.floor(position));
    const mix = position % 1;
    bytes.set(
      from.map((value, channel) => value * (1 - mix) + (to[channel] ?? value) * mix),
      level * 4,
    );
  }
  const cssStops = stops.map((stop) => `rgb(${stop.join(" ")})`).join(", ");
  const cssGradient = `linear-gradient(to right, ${cssStops})`;
  return { low, high, colours: new Uint32Array(bytes.buffer), cssGradient };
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
const USE: Rgb[] = [
  [38, 16, 74],
  [52, 88, 140],
  [36, 152, 138],
  [132, 208, 96],
  [250, 244, 170],
];

export const RISING = palette(0, 1, USE);
export const FALLING = palette(0, 1, USE.toReversed());
