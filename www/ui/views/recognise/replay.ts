import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Store } from "../../core/store.js";

const FRAME_MS = 140;
/** Longer runs take several steps a frame. */
const MAX_FRAMES = 100;

/** Moves the state's `step` through a finished run, in slow motion or by hand. */
export class Replay implements ReactiveController {
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    host: ReactiveControllerHost,
    private readonly store: Store,
    private readonly countSteps: () => number,
  ) {
    host.addController(this);
  }

  get playing(): boolean {
    return this.timer !== undefined;
  }

  get last(): number {
    return Math.max(this.countSteps(), 1);
  }

  get step(): number {
    return Math.min(this.store.state.step ?? this.last, this.last);
  }

  play(): void {
    this.stop();
    this.timer = setInterval(
      () => this.show(this.step + Math.ceil(this.last / MAX_FRAMES)),
      FRAME_MS,
    );
    this.show(this.step === this.last ? 1 : this.step);
  }

  /** Pauses at a step. */
  seek(step: number): void {
    this.stop();
    this.show(step);
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  hostDisconnected(): void {
    this.stop();
  }

  private show(step: number): void {
    if (step >= this.last) this.stop();
    this.store.update({ step: step < this.last ? Math.max(step, 1) : null });
  }
}
