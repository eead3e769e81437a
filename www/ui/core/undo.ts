import type { Slice } from "./slice.js";

/** Each entry holds a list of all the marks, so keeping every one would grow with their square. */
export const MOST_UNDOS = 100;

/** Undo and redo for some parts of a state. */
export class UndoStack<State> {
  private readonly past: Partial<State>[] = [];
  private future: Partial<State>[] = [];
  private lostFuture: Partial<State>[] = [];

  constructor(private readonly slice: Slice<State>) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** What the next undo puts back. */
  get latest(): Partial<State> | undefined {
    return this.past.at(-1);
  }

  /** Makes these parts, as they are now, what the next undo puts back. It leaves nothing to redo. */
  record(keys: readonly (keyof State)[]): void {
    if (keys.length > 0) this.past.push(this.present(keys));
    if (this.past.length > MOST_UNDOS) this.past.shift();
    [this.lostFuture, this.future] = [this.future, []];
  }

  /** Takes back the latest change as if it had never begun. */
  cancel(): void {
    this.future = this.lostFuture;
    this.travel(this.past, []);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private present(keys: readonly (keyof State)[]): Partial<State> {
    return Object.fromEntries(keys.map((key) => [key, this.slice.state[key]])) as Partial<State>;
  }

  private travel(from: Partial<State>[], to: Partial<State>[]): void {
    const parts = from.pop();
    if (!parts) return;
    to.push(this.present(Object.keys(parts) as (keyof State)[]));
    this.slice.update(parts);
  }
}
