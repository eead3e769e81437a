import { check, checkPicture, checkSeed, checkString } from "./checks.js";
import { wasm } from "./module.js";
import type { Picture, PictureInput } from "./types.js";

/** What a shuffle moves as one piece. */
export type Pieces = "pixels" | "rows";

export interface Norms {
  /** The sum of the entries' magnitudes. */
  l1: number;
  /** The root of the sum of the entries' squares: the Frobenius norm. */
  l2: number;
  /** The sum of the singular values. */
  nuclear: number;
}

/** Moved to the right, or to the left if `pixels` is negative. The edge repeats into the gap. */
export function shift(picture: PictureInput, pixels: number): Picture {
  checkPicture(picture, "picture");
  check(Number.isInteger(pixels) && Math.abs(pixels) < 2 ** 31, "pixels", "a whole number", pixels);
  return wasm().shift(picture, pixels) as Picture;
}

/** The same pieces in a random order, which `seed` picks. */
export function shuffle(picture: PictureInput, pieces: Pieces, seed = 0): Picture {
  checkPicture(picture, "picture");
  checkString(pieces, "pieces");
  checkSeed(seed);
  return wasm().shuffle(picture, pieces, seed) as Picture;
}

export function norms(picture: PictureInput): Norms {
  checkPicture(picture, "picture");
  return wasm().norms(picture) as Norms;
}
