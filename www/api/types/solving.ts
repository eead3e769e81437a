import type { Picture } from "./pictures.js";

/** A method and any of its parameters. `methods()` lists them with ranges and defaults. */
export interface MethodOptions {
  method?: string;
  /** The name of one of the method's presets. Other options override its values. */
  preset?: string;
  lambda?: number;
  tolerance?: number;
  [parameter: string]: number | string | boolean | undefined;
}

export interface ClassifyOptions extends MethodOptions {
  /** How many scores to return; 3 by default. */
  top?: number;
  /** False skips the check behind `confident`, which is then false. */
  verify?: boolean;
}

export type Status = "converged" | "iteration-limit" | "diverged";

export interface Score {
  label: string;
  score: number;
}

/** A figure from 0 to 1 for each pixel, at the working size. */
export interface PixelMap {
  /** How far the fit trusted it, 1 if it was judged covered, or its votes for the winner. */
  kind: "weights" | "occlusion" | "votes";
  picture: Picture;
}

/** The outcome of one test behind `confident`. */
export interface Check {
  /** In the order in which they run. Failing one of the first three leaves no evidence. */
  test: "detail" | "fit" | "tie" | "size" | "rival" | "margin" | "lead";
  figure: number;
  /** The least figure that passes. */
  threshold: number;
  passed: boolean;
}

export interface Classification<State = Status> {
  /** The best class, even when not confident. */
  label: string;
  /** False shows as "can't tell". */
  confident: boolean;
  /** The test that decided `confident`: the first that failed, or else the last. Absent if skipped. */
  check?: Check;
  /** False when nothing was left to go on, so that `label` is not even a guess. */
  hasEvidence: boolean;
  /** Best first. */
  scores: Score[];
  /** In the gallery's order, for unit-norm atoms and probe. */
  coefficients: Float32Array;
  /** At the working size, in grey levels. It and `residual` sum to the probe. */
  reconstruction: Picture;
  residual: Picture;
  /** What the method made of each pixel, if it judges them. */
  pixelMap?: PixelMap;
  status: State;
  iterations: number;
  objective?: number;
  /** The objective is certainly no further than this above the optimum. */
  gap?: number;
}

/** A matrix split into a low-rank part and sparse errors. Dense noise is left in neither. */
export interface Recovered<State = Status> {
  lowRank: Picture;
  sparse: Picture;
  rank: number;
  /** Those of `lowRank` that are not zero, largest first. */
  singularValues: Float32Array;
  /** Values that `schatten` found to stand for gaps, such as solid paint or 999999. */
  fillValues: number[];
  /** The rows that hold only NaN and fill values, so that nothing tells their `lowRank`. */
  emptyRows: number[];
  emptyColumns: number[];
  /** Whether `schatten` found no split that it could trust, and gave robust PCA's. */
  usedRpca: boolean;
  status: State;
  iterations: number;
}

/** Where a solver stands after a step. */
export interface Progress {
  iteration: number;
  objective?: number;
  primalResidual?: number;
  dualResidual?: number;
  gap?: number;
}

/** The evidence behind a verdict. */
export interface Explanation {
  /** The best classes, best first, each with the residual that the decision rule measured. */
  classes: (Score & { reconstruction: Picture; residual: Picture })[];
  /** Of the whole residual, for a unit-norm probe, largest first. */
  singularValues: Float32Array;
}
