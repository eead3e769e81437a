import type { Handle } from "./handle.js";
import type { Progress, Status } from "./types.js";

/** The part of a wasm solver that all share. */
export interface Steps {
  step(): boolean;
  status(): unknown;
  progress(): unknown;
  result(): unknown;
  free(): void;
}

/** A solver that can be stepped and read at any point. */
export class Stepper<Result> {
  readonly #handle: Handle<Steps>;

  /** @internal */
  constructor(handle: Handle<Steps>) {
    this.#handle = handle;
  }

  get status(): Status | "running" {
    return this.#handle.get().status() as Status | "running";
  }

  /** Takes one step. True while there are more to take. */
  step(): boolean {
    return this.#handle.get().step();
  }

  /** The present figures. They can cost more than a step. */
  progress(): Progress {
    return this.#handle.get().progress() as Progress;
  }

  /** The answer as it stands. */
  result(): Result {
    return this.#handle.get().result() as Result;
  }

  /** Frees the solver's memory. What it returned stays valid. */
  dispose(): void {
    this.#handle.dispose();
  }
}

/** Steps to the end, and disposes of the solver. */
export function finish<Result>(solver: Stepper<Result>): Result {
  try {
    while (solver.step());
    return solver.result();
  } finally {
    solver.dispose();
  }
}
