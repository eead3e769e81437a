import { check, checkArray, checkLength, checkObject, checkPicture } from "./checks.js";
import { wasm } from "./module.js";
import type { Eyes, FoundFace, Picture, PictureInput } from "./types.js";

/** The size of a picture to be made, and where the eyes belong in it. */
export interface FaceFrame {
  width: number;
  height: number;
  eyes: Eyes;
}

/** A picture, perhaps reduced, with the size that it had in its file. */
export interface SourcedPicture {
  image: PictureInput;
  sourceWidth: number;
  sourceHeight: number;
}

/** Checks the types, and lays the two points end to end for Rust. */
export function sharesOf(eyes: Eyes, name: string): Float32Array {
  const isPair = (value: unknown): boolean => Array.isArray(value) && value.length === 2;
  check(isPair(eyes) && isPair(eyes[0]) && isPair(eyes[1]), name, "two points, [x, y]", eyes);
  const shares = [...eyes[0], ...eyes[1]];
  for (const share of shares) check(typeof share === "number", name, "made of numbers", share);
  return Float32Array.from(shares);
}

/** The faces in a photo, best first. A score under 0.8 is doubtful. */
export function findFaces(photo: PictureInput): FoundFace[] {
  checkPicture(photo, "photo");
  return wasm().findFaces(photo);
}

/** The photo shifted, scaled and turned so that its `eyes` land on the frame's. */
export function frameFace(photo: PictureInput, eyes: Eyes, frame: FaceFrame): Picture {
  checkPicture(photo, "photo");
  checkObject(frame, "frame", "{ width, height, eyes }");
  checkLength(frame.width, "frame.width");
  checkLength(frame.height, "frame.height");
  const [from, to] = [sharesOf(eyes, "eyes"), sharesOf(frame.eyes, "frame.eyes")];
  return wasm().frameFace(photo, from, frame.width, frame.height, to);
}

/** Guesses whether the pictures are cropped alike already, and so need no clicks on the eyes. */
export function looksAligned(pictures: readonly SourcedPicture[]): boolean {
  checkArray(pictures, "pictures");
  for (const [index, entry] of pictures.entries()) {
    const name = `pictures[${index}]`;
    checkObject(entry, name, "{ image, sourceWidth, sourceHeight }");
    checkPicture(entry.image, `${name}.image`);
    checkLength(entry.sourceWidth, `${name}.sourceWidth`);
    checkLength(entry.sourceHeight, `${name}.sourceHeight`);
  }
  const sides = pictures.flatMap((entry) => [entry.sourceWidth, entry.sourceHeight]);
  const images = pictures.map((entry) => entry.image);
  return wasm().looksAligned(Uint32Array.from(sides), images);
}
