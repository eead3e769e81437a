import { withChanges, type LabState, type ProblemState } from "./state.js";

/** "moving" is a change in the middle of a drag, which more will follow. */
export type Pace = "moving" | "resting";

/** What an undo or a redo puts back. */
type Memento = Pick<LabState, "marks"> | ProblemState;

/** Holds the state and the history of its marks. The state is replaced, never mutated. */
export class Store {
  private readonly past: Memento[] = [];
  private future: Memento[] = [];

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

  /** Whether the problem on show came from `visit`, and an undo would leave it. */
  get visiting(): boolean {
    return "probe" in (this.past.at(-1) ?? {});
  }

  update(changes: Partial<LabState>, pace: Pace = "resting"): void {
    this.state = withChanges(this.state, changes);
    this.changed(pace);
  }

  /** Makes the present marks what the next undo returns to. */
  checkpoint(): void {
    this.past.push({ marks: this.state.marks });
    this.future = [];
  }

  /** Shows another problem in Recognise. One undo returns to the user's own, however many are visited. */
  visit(problem: ProblemState): void {
    if (!this.visiting) this.past.push(this.problem);
    this.future = [];
    this.update({ ...problem, view: "recognise" });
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

  private get problem(): ProblemState {
    const { probe, marks, method, parameters } = this.state;
    return { probe, marks, method, parameters };
  }

  private travel(from: Memento[], to: Memento[]): void {
    const memento = from.pop();
    if (!memento) return;
    to.push("probe" in memento ? this.problem : { marks: this.state.marks });
    this.update(memento);
  }
}
