import type * as native from "../../build/wasm/occlusion_lab.js";
import { Handle } from "./handle.js";
import { Stepper } from "./stepper.js";
import type { Classification, Explanation, Status } from "./types.js";

/** A classification that can be stepped and read at any point. `Gallery.start` makes one. */
export class Solver extends Stepper<Classification<Status | "running">> {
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
    return this.#handle.get().explain() as Explanation;
  }
}
