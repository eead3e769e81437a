import { checkArray, checkLength, checkPicture } from "./checks.js";
import { wasm } from "./module.js";
import type { Norms, Picture, PictureInput } from "./types.js";

/** A matrix with a column for each picture. They must be of one size. */
export function stack(pictures: readonly PictureInput[]): Picture {
  checkArray(pictures, "pictures");
  for (const [index, picture] of pictures.entries()) checkPicture(picture, `pictures[${index}]`);
  return wasm().stack([...pictures]);
}

/** Each of a matrix's columns as a picture. */
export function unstack(matrix: PictureInput, width: number, height: number): Picture[] {
  checkPicture(matrix, "matrix");
  checkLength(width, "width");
  checkLength(height, "height");
  return wasm().unstack(matrix, width, height);
}

/** ‖found − truth‖ / ‖truth‖ in the Frobenius norm, and 0 if they are equal. */
export function relativeError(found: PictureInput, truth: PictureInput): number {
  checkPicture(found, "found");
  checkPicture(truth, "truth");
  return wasm().relativeError(found, truth);
}

export function norms(picture: PictureInput): Norms {
  checkPicture(picture, "picture");
  return wasm().norms(picture);
}

/** The singular values that are not mere rounding, largest first. */
export function singularValues(matrix: PictureInput): Float32Array {
  checkPicture(matrix, "matrix");
  return wasm().singularValues(matrix);
}
