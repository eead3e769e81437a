import { checkArray, checkBytes, checkPicture } from "./checks.js";
import { wasm } from "./module.js";
import type { Mark, Painting, Picture, SamplePicture } from "./types.js";

/** Decodes a JPEG, PNG, WebP, GIF, BMP, TIFF or PGM/PPM file to grey levels. */
export function readPicture(bytes: Uint8Array): Picture & { data: Uint8Array } {
  checkBytes(bytes, "bytes");
  const picture = wasm().readPicture(bytes) as Picture;
  return { ...picture, data: new Uint8Array(picture.data) };
}

/** A copy of the picture under the marks, which are drawn in order. */
export function paint(picture: Picture, marks: readonly Mark[]): Painting {
  checkPicture(picture, "picture");
  checkArray(marks, "marks");
  return wasm().paint(picture, marks) as Painting;
}

/** Pictures of 256 × 256 that are still themselves at rank 10. */
export function samplePictures(): SamplePicture[] {
  return wasm().samplePictures() as SamplePicture[];
}
