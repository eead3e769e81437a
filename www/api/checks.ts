// Checks of types only, for callers without TypeScript. Rust checks the values.
import type { LabelledPicture, Picture } from "./types.js";

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  return Object.prototype.toString.call(value).slice(8, -1);
}

export function check(holds: boolean, name: string, expected: string, value: unknown): void {
  if (!holds) throw new TypeError(`${name} must be ${expected}, not ${describe(value)}`);
}

export function checkObject(value: unknown, name: string, expected = "an object"): void {
  check(
    typeof value === "object" && value !== null && !Array.isArray(value),
    name,
    expected,
    value,
  );
}

export function checkArray(value: unknown, name: string): void {
  check(Array.isArray(value), name, "an array", value);
}

export function checkString(value: unknown, name: string): void {
  check(typeof value === "string", name, "a string", value);
}

export function checkLength(value: number, name: string): void {
  check(
    Number.isInteger(value) && value > 0 && value < 2 ** 31,
    name,
    "a whole number above 0",
    value,
  );
}

export function checkSeed(seed: number): void {
  const isSeed = Number.isInteger(seed) && seed >= 0 && seed < 2 ** 32;
  check(isSeed, "seed", "a whole number from 0 to 2³² − 1", seed);
}

export function checkStrings(values: readonly string[], name: string): void {
  checkArray(values, name);
  for (const [index, value] of values.entries()) checkString(value, `${name}[${index}]`);
}

export function checkKeys(value: object, name: string, known: string[]): void {
  checkObject(value, name);
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw new Error(`unknown option "${unknown}": ${name} takes ${known.join(", ")}`);
  }
}

// By name rather than instanceof, which fails on arrays from another frame.
export function checkBytes(value: Uint8Array, name: string): void {
  check(describe(value) === "Uint8Array", name, "a Uint8Array", value);
}

export function checkPicture(picture: Picture, name: string): void {
  checkObject(picture, name, "a picture, { width, height, data }");
  checkLength(picture.width, `${name}.width`);
  checkLength(picture.height, `${name}.height`);
  const isPixels = /^(Uint8|Uint8Clamped|Float32)Array$/.test(describe(picture.data));
  check(isPixels, `${name}.data`, "a Uint8Array or a Float32Array", picture.data);
}

export function checkLabelledPictures(pictures: readonly LabelledPicture[], name: string): void {
  checkArray(pictures, name);
  for (const [index, entry] of pictures.entries()) {
    checkObject(entry, `${name}[${index}]`, "{ label, image }");
    checkString(entry.label, `${name}[${index}].label`);
    checkPicture(entry.image, `${name}[${index}].image`);
  }
}
