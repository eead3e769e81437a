import type { Handle } from "./handle.js";

/** The part of a wasm experiment that all share. */
interface Run {
  done(): number;
  total(): number;
  step(): boolean;
  csv(): string;
  free(): void;
}

/** A series of trials that can be stepped and read at any point. */
export class Trials {
  readonly #handle: Handle<Run>;

  /** @internal */
  constructor(handle: Handle<Run>) {
    this.#handle = handle;
  }

  /** Trials finished. */
  get done(): number {
    return this.#handle.get().done();
  }

  /** Trials in all. */
  get total(): number {
    return this.#handle.get().total();
  }

  /** Takes one solver step. True while there are more to take. */
  step(): boolean {
    return this.#handle.get().step();
  }

  /** The results so far, as CSV. */
  csv(): string {
    return this.#handle.get().csv();
  }

  /** Frees its memory. What it returned stays valid. */
  dispose(): void {
    this.#handle.dispose();
  }
}
