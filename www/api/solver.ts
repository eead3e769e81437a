import type * as native from "../../build/wasm/occlusion_lab.js";
import { Handle } from "./handle.js";
import type { Classification, Explanation, Progress, Status } from "./types.js";

/** A classification that can be stepped and read at any point. `Gallery.start` makes one. */
export class Solver {
  readonly #handle: Handle<native.Solver>;

  /** @internal */
  constructor(solver: native.Solver, warm?: Solver) {
    this.#handle = new Handle(solver, "solver");
    if (warm) solver.warmStart(warm.#handle.get());
  }

  get status(): Status | "running" {
    return this.#handle.get().status() as Status | "running";
  }

  /** Takes one step. True while there are more to take. */
  step(): boolean {
    return this.#handle.get().step();
  }

  /** The present figures. They cost about as much as a step. */
  progress(): Progress {
    return this.#handle.get().progress() as Progress;
  }

  /** The verdict as it stands. */
  result(): Classification<Status | "running"> {
    return this.#handle.get().result() as Classification<Status | "running">;
  }

  /** The evidence as it stands, for as many classes as the option `top` asks for. */
  explain(): Explanation {
    return this.#handle.get().explain() as Explanation;
  }

  /** Frees the solver's memory. What it returned stays valid. */
  dispose(): void {
    this.#handle.dispose();
  }
}
