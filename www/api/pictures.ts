import { checkArray, checkBulk, checkBytes, checkLength, checkPicture } from "./checks.js";
import { wasm } from "./module.js";
import type { Mark, Painting, Picture, PictureInput, SamplePicture } from "./types.js";

/** Decodes a JPEG, PNG, WebP, GIF, BMP, TIFF or PGM/PPM file to grey levels. */
export function readPicture(bytes: Uint8Array): Picture & { data: Uint8Array } {
  checkBytes(bytes, "bytes");
  return wasm().readPicture(bytes) as Picture & { data: Uint8Array };
}

/** A copy of the picture under the marks, which are drawn in order. Photo marks show `photo`. */
export function paint(
  picture: PictureInput,
  marks: readonly Mark[],
  photo?: PictureInput,
): Painting {
  return paintOver(picture, marks, photo).painting;
}

/** A painting, and what is needed to go on with it. */
export interface Coat {
  painting: Painting;
  levels: Float32Array;
  cover: Float32Array;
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
  return wasm().paint(picture, marks, photo, beneath?.levels, beneath?.cover) as Coat;
}

/** The largest centred part of the picture that has this shape, at this size. */
export function resize(picture: PictureInput, width: number, height: number): Picture {
  checkPicture(picture, "picture");
  checkLength(width, "width");
  checkLength(height, "height");
  return wasm().resize(picture, width, height) as Picture;
}

/** Pictures of 256 × 256 that are still themselves at rank 10. */
export function samplePictures(): SamplePicture[] {
  return wasm().samplePictures() as SamplePicture[];
}
