// Arrays for NumPy. The page exports them; they are not in the public API.
import { wasm } from "./module.js";
import type { PictureInput } from "./types.js";

/** With the last axis running fastest. A number or a string becomes an array with no dimensions. */
export type NpyArray =
  { shape: number[]; data: Float32Array | Float64Array | string[] } | number | string;

/** An `.npz` of those arrays that have a value. */
export function toNpz(arrays: Record<string, NpyArray | undefined>): Uint8Array<ArrayBuffer> {
  const named = Object.entries(arrays).flatMap(([name, array]) => {
    if (array === undefined) return [];
    if (typeof array === "object") return { name, ...array };
    return { name, shape: [], data: typeof array === "string" ? [array] : Float64Array.of(array) };
  });
  return wasm().toNpz(named);
}

/** The pictures end to end, each divided by its own norm, or by that of `reference`. */
export function unitNorm(pictures: PictureInput[], reference?: PictureInput): Float32Array {
  return wasm().unitNorm(pictures, reference);
}
