import type { BytePicture, Coat, Palette } from "#wasm";
import {
  check,
  checkArray,
  checkBulk,
  checkBytes,
  checkLength,
  checkPicture,
  checkSeed,
  checkString,
} from "./checks.js";
import { wasm } from "./module.js";
import type { Mark, Painting, Picture, PictureInput, Pieces, SamplePicture } from "./types.js";

export type { Coat, Palette };

/** Decodes a JPEG, PNG, WebP, GIF, BMP, TIFF or PGM/PPM file to grey levels. */
export function readPicture(bytes: Uint8Array): BytePicture {
  checkBytes(bytes, "bytes");
  return wasm().readPicture(bytes);
}

/** The built-in photo to cover faces with: a cat, at 128 × 128. */
export function coverPhoto(): Picture {
  return wasm().coverPhoto();
}

/**
 * A copy of the picture under the marks, which are drawn in order. Photo marks show `photo`, or
 * else `coverPhoto()`.
 */
export function paint(
  picture: PictureInput,
  marks: readonly Mark[],
  photo?: PictureInput,
): Painting {
  return paintOver(picture, marks, photo).painting;
}

/** Adds marks to the coat that earlier ones left on this picture. It is not in the public API. */
export function paintOver(
  picture: PictureInput,
  marks: readonly Mark[],
  photo?: PictureInput,
  beneath?: Coat,
): Coat {
  checkPicture(picture, "picture");
  checkArray(marks, "marks");
  checkBulk(marks, "marks");
  if (photo !== undefined) checkPicture(photo, "photo");
  return wasm().paint(picture, marks, photo, beneath?.levels, beneath?.cover);
}

/** The largest centred part of the picture that has this shape, at this size. */
export function resize(picture: PictureInput, width: number, height: number): Picture {
  checkPicture(picture, "picture");
  checkLength(width, "width");
  checkLength(height, "height");
  return wasm().resize(picture, width, height);
}

/** Pictures of 256 × 256 that are still themselves at rank 10. */
export function samplePictures(): SamplePicture[] {
  return wasm().samplePictures();
}

/** A drawn clip of people crossing a square. It is not in the public API. */
export function sampleClip(): Picture[] {
  return wasm().sampleClip();
}

/** The characters that a text mark would draw as boxes. It is not in the public API. */
export function unwritable(text: string): string {
  return wasm().unwritable(text);
}

/** Moved to the right, or to the left if `pixels` is negative. The edge repeats into the gap. */
export function shift(picture: PictureInput, pixels: number): Picture {
  checkPicture(picture, "picture");
  check(Number.isInteger(pixels) && Math.abs(pixels) < 2 ** 31, "pixels", "a whole number", pixels);
  return wasm().shift(picture, pixels);
}

/** The same pieces in a random order, which `seed` picks. */
export function shuffle(picture: PictureInput, pieces: Pieces, seed = 0): Picture {
  checkPicture(picture, "picture");
  checkString(pieces, "pieces");
  checkSeed(seed);
  return wasm().shuffle(picture, pieces, seed);
}

/** The picture in colour, with NaN transparent. It is not in the public API, which needs no DOM. */
export function toImageData(picture: PictureInput, palette: Palette): ImageData {
  return wasm().toImageData(picture, palette);
}
