// Checks of types, for callers without TypeScript. Rust checks the values, and holds the limits.
import { wasm } from "./module.js";
import type { Label, LabelledInput, PictureInput } from "./types.js";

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
  wasm().checkBulk(name, (value as unknown[]).length, 0);
}

/** Holds plain data to the limits on values and characters, before the glue copies it. */
export function checkBulk(data: unknown, name: string): void {
  let [values, characters] = [0, 0];
  const unseen = [data];
  while (unseen.length > 0) {
    const value = unseen.pop();
    if (typeof value === "string") characters += value.length;
    if (typeof value !== "object" || value === null) continue;
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    const parts = (isList ? value : Object.entries(value).flat()) as unknown[];
    values += parts.length;
    // Along the way, since the data may hold itself.
    wasm().checkBulk(name, values, characters);
    for (let at = 0; at < parts.length; at++) unseen.push(parts[at]);
  }
  wasm().checkBulk(name, values, characters);
}

export function checkOptions(options: unknown, name: string, expected?: string): void {
  checkObject(options, name, expected);
  checkBulk(options, name);
}

export function checkString(value: unknown, name: string): void {
  check(typeof value === "string", name, "a string", value);
  checkBulk(value, name);
}

/** A label as results give it. */
export function labelFrom(label: Label, name: string): string {
  const isLabel = typeof label === "string" || Number.isFinite(label);
  check(isLabel, name, "a string or a finite number", label);
  checkBulk(label, name);
  return String(label);
}

export function labelsFrom(labels: readonly Label[], name: string): string[] {
  checkArray(labels, name);
  const strings = Array.from(labels, (label, index) => labelFrom(label, `${name}[${index}]`));
  checkBulk(strings, name);
  return strings;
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
  checkBulk(values, name);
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

export function checkPicture(picture: PictureInput, name: string): void {
  checkObject(picture, name, "a picture, { width, height, data }");
  checkLength(picture.width, `${name}.width`);
  checkLength(picture.height, `${name}.height`);
  const isPixels = /^(Int|Uint|Float)\d+(Clamped)?Array$/.test(describe(picture.data));
  check(
    isPixels,
    `${name}.data`,
    "a Uint8Array, a Float32Array or another typed array of numbers",
    picture.data,
  );
}

/** The same pictures, checked and with strings as labels. */
export function labelledFrom(
  pictures: readonly LabelledInput[],
  name: string,
): { label: string; image: PictureInput }[] {
  checkArray(pictures, name);
  const checked = Array.from(pictures, (entry, index) => {
    checkObject(entry, `${name}[${index}]`, "{ label, image }");
    const label = labelFrom(entry.label, `${name}[${index}].label`);
    checkPicture(entry.image, `${name}[${index}].image`);
    return { label, image: entry.image };
  });
  checkBulk(
    checked.map(({ label }) => label),
    name,
  );
  return checked;
}
