import type { Mark } from "#wasm";
import type { ClassifyOptions } from "../inputs.js";

/** A way to cover probes with random marks. */
export interface Occluder {
  name: string;
  title: string;
}

export interface MeasureOptions {
  /** One series each. All see the same covered probes. */
  methods: readonly (string | ClassifyOptions)[];
  /** The name of one of `occluders()`. */
  occluder?: string;
  /** The same marks on every probe, in place of an occluder. `shares` is then `[0]` by default. */
  marks?: readonly Mark[];
  /** Pixels to the right, before the cover goes on. */
  shift?: number;
  /** Tries each probe against `gallery.others(label)`, where "can't tell" is the right answer. */
  strangers?: boolean;
  /** The shares to cover, from 0 to 1; by default 0 to 0.9 in steps of 0.1. */
  shares?: readonly number[];
  /** Picks the marks and the order of the probes; 0 by default. */
  seed?: number;
}

/** How one method has done at one share. */
export interface MeasuredPoint {
  /** An index into the option `methods`. */
  series: number;
  method: string;
  share: number;
  right: number;
  trials: number;
  /** Wilson's 95% interval for the accuracy; 0 to 1 before any trial. */
  low: number;
  high: number;
  /** The first few. `paint(probes.pictures()[probe].image, marks)` gives the pixels tried. */
  failures: { probe: number; marks: Mark[] }[];
}
