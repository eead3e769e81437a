import type { Pace, Slice } from "./slice.js";
import { PROBLEM_KEYS, withChanges, type LabState, type ProblemState } from "./state/state.js";
import { UndoStack } from "./undo.js";
import { differences } from "./values.js";

/** A drag that is still for this long has paused. */
const PAUSE_MS = 170;

/** Holds the state and Recognise's undo stack. The state is replaced, never mutated. */
export class Store implements Slice<LabState> {
  readonly history = new UndoStack<LabState>(this);
  /** By a script, or by a user who has worked on them. Until then, a script that names a face or marks means those of Snapshots. */
  areFacesChosen = false;
  private pauseTimer?: ReturnType<typeof setTimeout>;

  constructor(
    public state: LabState,
    private readonly listener: (pace: Pace) => void,
  ) {}

  /** Whether the problem on show came from `visit`, and an undo would leave it. */
  get visiting(): boolean {
    return "probe" in (this.history.latest ?? {});
  }

  update(changes: Partial<LabState>, pace: Pace = "resting"): void {
    this.areFacesChosen ||= ["faces", "probe", "marks", "lamp"].some((key) => key in changes);
    this.set(withChanges(this.state, changes), pace);
  }

  /** Parts that are equal keep their identity, so that their answers are not worked out again. */
  replace(state: LabState): void {
    this.set({ ...this.state, ...differences(state, this.state) }, "resting");
  }

  /** Shows another problem in Recognise. One undo returns to the user's own, however many are visited. */
  visit(problem: Partial<ProblemState>): void {
    this.history.record(this.visiting ? [] : PROBLEM_KEYS);
    this.update({ ...problem, view: "recognise" });
  }

  private set(state: LabState, pace: Pace): void {
    this.state = state;
    clearTimeout(this.pauseTimer);
    if (pace === "moving") this.pauseTimer = setTimeout(() => this.listener("paused"), PAUSE_MS);
    this.listener(pace);
  }
}
