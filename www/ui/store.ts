import type { Mark } from "../api/core.js";
import { withChanges, type LabState } from "./state.js";

/** "moving" is a change in the middle of a drag, which more will follow. */
export type Pace = "moving" | "resting";

/** Holds the state and the history of its marks. The state is replaced, never mutated. */
export class Store {
  private readonly past: Mark[][] = [];
  private future: Mark[][] = [];

  constructor(
    public state: LabState,
    private readonly changed: (pace: Pace) => void,
  ) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  update(changes: Partial<LabState>, pace: Pace = "resting"): void {
    this.state = withChanges(this.state, changes);
    this.changed(pace);
  }

  /** Makes the present marks what the next undo returns to. */
  checkpoint(): void {
    this.past.push(this.state.marks);
    this.future = [];
  }

  clearMarks(): void {
    this.checkpoint();
    this.update({ marks: [] });
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Mark[][], to: Mark[][]): void {
    const marks = from.pop();
    if (!marks) return;
    to.push(this.state.marks);
    this.update({ marks });
  }
}
