import type * as native from "../../build/wasm/occlusion_lab.js";
import {
  check,
  checkArray,
  checkBulk,
  checkKeys,
  checkObject,
  checkSeed,
  checkString,
} from "./checks.js";
import { Handle } from "./handle.js";
import { wasm } from "./module.js";
import { Trials } from "./trials.js";
import type { MeasuredPoint, MeasureOptions, Occluder } from "./types.js";

const TENTHS = Array.from({ length: 10 }, (_, tenths) => tenths / 10);

/** Every way in which `Gallery.measure` can cover probes. */
export function occluders(): Occluder[] {
  return wasm().occluders() as Occluder[];
}

/** The options, checked and with their defaults. */
export function planFrom(options: MeasureOptions) {
  checkKeys(options, "options", ["methods", "occluder", "shares", "seed"]);
  const { occluder, shares = TENTHS, seed = 0 } = options;
  checkArray(options.methods, "methods");
  const methods = Array.from(options.methods, (method, index) => {
    if (typeof method === "string") return { method };
    checkObject(method, `methods[${index}]`, "a method's name or options");
    return method;
  });
  checkBulk(methods, "methods");
  checkString(occluder, "occluder");
  checkArray(shares, "shares");
  for (const [index, share] of shares.entries()) {
    check(typeof share === "number", `shares[${index}]`, "a number", share);
  }
  checkSeed(seed);
  return { methods, occluder, shares: [...shares], seed };
}

/** Accuracy against share covered, readable at any point. `Gallery.measure` makes one. */
export class Measurement extends Trials {
  readonly #handle: Handle<native.Measurement>;
  readonly #shares: number[];

  /** @internal */
  constructor(measurement: native.Measurement, shares: number[]) {
    const handle = new Handle(measurement, "measurement");
    super(handle);
    this.#handle = handle;
    this.#shares = shares;
  }

  /** Every point as it stands, by method and then by share. All fill in evenly. */
  points(): MeasuredPoint[] {
    const points = this.#handle.get().points() as MeasuredPoint[];
    // The caller's own numbers, since 0.1 does not survive single precision.
    const shareOf = (index: number) => this.#shares[index % this.#shares.length];
    return points.map((point, index) => ({ ...point, share: shareOf(index) ?? point.share }));
  }
}
