import type { Picture } from "./pictures.js";

/** Shares of the picture's width and height, from its top left corner. May lie outside 0 to 1. */
export type Point = [x: number, y: number];

/**
 * Something put over a picture. A `size` is a share of the picture's width, a `shade` is a grey
 * level, and `from` and `to` are a rectangle's opposite corners unless said otherwise.
 */
export type Mark =
  | { kind: "stroke"; points: Point[]; size: number; shade: number }
  /** Takes earlier marks off along its path. */
  | { kind: "erase"; points: Point[]; size: number }
  | { kind: "block"; from: Point; to: Point; shade: number }
  /** A straight band through both points, from edge to edge; level if they coincide. */
  | { kind: "bar"; from: Point; to: Point; size: number; shade: number }
  /** `at` is the bridge of the nose. */
  | { kind: "sunglasses"; at: Point }
  /** Covers everything below `at`. */
  | { kind: "scarf"; at: Point }
  | { kind: "texture"; from: Point; to: Point; seed: number }
  /** The photo that `paint` is given, cropped to fill the rectangle. */
  | { kind: "photo"; from: Point; to: Point }
  /** Gives a `share` of the rectangle's pixels random greys. */
  | { kind: "noise"; from: Point; to: Point; share: number; seed: number }
  /** Takes a `strength` (0 to 1) of the light at `from` and behind it, fading to none at `to`. */
  | { kind: "shadow"; from: Point; to: Point; strength: number }
  /** Wraps at the right edge. `at` is its top left; with no `shade`, each pixel is a random grey. */
  | { kind: "text"; text: string; at: Point; size: number; shade?: number; seed: number };

export interface Painting {
  picture: Picture;
  /** The share of pixels under marks, from 0 to 1. */
  covered: number;
}
