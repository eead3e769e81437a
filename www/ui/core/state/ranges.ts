/** Schemas for bounded numbers. Each message completes "… must be". */
import * as v from "valibot";

export function between(least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  const range = most === Number.MAX_SAFE_INTEGER ? `from ${least} up` : `from ${least} to ${most}`;
  const words = `a number ${range}`;
  return v.pipe(v.number(words), v.minValue(least, words), v.maxValue(most, words));
}

export function whole(least: number, most?: number): v.GenericSchema<number> {
  return v.pipe(between(least, most), v.integer("a whole number"));
}
