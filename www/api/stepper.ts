import type * as native from "#wasm";
import { Handle } from "./handle.js";
import type { Classification, Explanation, Progress, Status, StepStatus } from "./types.js";

/** The part of a wasm solver that all share. */
interface Steps<Result> {
  step(): boolean;
  status(): StepStatus;
  progress(): Progress;
  result(): Result;
  free(): void;
}

/** A solver that can be stepped and read at any point. */
export class Stepper<Result> {
  readonly #handle: Handle<Steps<Result>>;

  /** @internal */
  constructor(handle: Handle<Steps<Result>>) {
    this.#handle = handle;
  }

  get status(): StepStatus {
    return this.#handle.get().status();
  }

  /** Takes one step. True while there are more to take. */
  step(): boolean {
    return this.#handle.get().step();
  }

  /** The present figures. They can cost more than a step. */
  progress(): Progress {
    return this.#handle.get().progress();
  }

  /** The answer as it stands. */
  result(): Result {
    return this.#handle.get().result();
  }

  /** Frees the solver's memory. What it returned stays valid. */
  dispose(): void {
    this.#handle.dispose();
  }
}

/** Steps to the end, and disposes of the solver. */
export function finish<Result>(solver: Stepper<Result>): Result & { status: Status } {
  try {
    while (solver.step());
    return solver.result() as Result & { status: Status };
  } finally {
    solver.dispose();
  }
}

/** A classification that can be stepped and read at any point. `Gallery.start` makes one. */
export class Solver extends Stepper<Classification<StepStatus>> {
  readonly #handle: Handle<native.Solver>;

  /** @internal */
  constructor(solver: native.Solver, warm?: Solver) {
    const handle = new Handle(solver, "solver");
    super(handle);
    this.#handle = handle;
    if (warm) solver.warmStart(warm.#handle.get());
  }

  /**
   * Does a short part of the work that depends on the gallery alone, and returns the share that is
   * done, up to 1. Calling it is optional: the first step does whatever is left.
   */
  prepare(): number {
    return this.#handle.get().prepare();
  }

  /** The evidence as it stands, for as many classes as the option `top` asks for. */
  explain(): Explanation {
    return this.#handle.get().explain();
  }
}
