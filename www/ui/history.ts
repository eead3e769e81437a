/** Each memento holds a list of all the marks, so keeping every one would grow with their square. */
export const MOST_UNDOS = 100;

/** Undo and redo. `present` gives the memento that would reverse the one about to be put back. */
export class History<Memento> {
  private readonly past: Memento[] = [];
  private future: Memento[] = [];

  constructor(
    private readonly present: (replacement: Memento) => Memento,
    private readonly restore: (memento: Memento) => void,
  ) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** What the next undo returns to. */
  get latest(): Memento | undefined {
    return this.past.at(-1);
  }

  /** Leaves nothing to redo. With no memento, the next undo stays as it is. */
  record(memento?: Memento): void {
    if (memento) this.past.push(memento);
    if (this.past.length > MOST_UNDOS) this.past.shift();
    this.future = [];
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Memento[], to: Memento[]): void {
    const memento = from.pop();
    if (!memento) return;
    to.push(this.present(memento));
    this.restore(memento);
  }
}
