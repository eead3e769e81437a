import { checkLength, checkOptions, checkPicture } from "./checks.js";
import { Handle } from "./handle.js";
import { wasm } from "./module.js";
import { Stepper, finish } from "./stepper.js";
import type { Method, MethodOptions, Picture, PictureInput, Recovered, Status } from "./types.js";

/** A recovery that can be stepped and read at any point. */
export type Recovery = Stepper<Recovered<Status | "running">>;

/** Every recovery method, with its formula and parameters. */
export function recoveryMethods(): Method[] {
  return wasm().recoveryMethods() as Method[];
}

/** Splits a matrix into a low-rank part and sparse errors. NaN marks a missing entry. */
export function recover(matrix: PictureInput, options: MethodOptions = {}): Recovered {
  return finish(startRecovery(matrix, options)) as Recovered;
}

/** Sets up what `recover` does, for the caller to step through and dispose of. */
export function startRecovery(matrix: PictureInput, options: MethodOptions = {}): Recovery {
  checkPicture(matrix, "matrix");
  checkOptions(options, "options");
  return new Stepper(new Handle(new (wasm().Recovery)(matrix, options), "recovery"));
}

/** The nearest matrix of at most this rank. Its values are neither rounded nor clipped. */
export function cutToRank(matrix: PictureInput, rank: number): Picture {
  checkPicture(matrix, "matrix");
  checkLength(rank, "rank");
  return wasm().cutToRank(matrix, rank) as Picture;
}

/** Gives what `cutToRank` does for many ranks, from one decomposition. It is not in the public API. */
export function rankCuts(matrix: PictureInput): { at(rank: number): Picture; dispose(): void } {
  const cuts = new Handle(new (wasm().RankCuts)(matrix), "decomposition");
  return { at: (rank) => cuts.get().at(rank) as Picture, dispose: () => cuts.dispose() };
}

/** The singular values that are not mere rounding, largest first. */
export function singularValues(matrix: PictureInput): Float32Array {
  checkPicture(matrix, "matrix");
  return wasm().singularValues(matrix);
}
