import { History } from "./history.js";
import { isSame } from "./same.js";
import { withChanges, type LabState, type ProblemState } from "./state.js";

/** "moving" is a change in the middle of a drag, which more will follow. */
export type Pace = "moving" | "resting";

/** The store, or a part of its state, as a control sees it. */
export interface Slice<State> {
  readonly state: State;
  update(changes: Partial<State>, pace?: Pace): void;
}

/** The part of a slice under one key, as a slice of its own. */
export function sliceOf<State, Key extends keyof State>(
  whole: Slice<State>,
  key: Key,
): Slice<State[Key]> {
  return {
    get state() {
      return whole.state[key];
    },
    update(changes, pace) {
      const part: Partial<State> = {};
      part[key] = { ...whole.state[key], ...changes };
      whole.update(part, pace);
    },
  };
}

/** What an undo or a redo puts back. */
type Memento = Pick<LabState, "marks"> | ProblemState;

/** Holds the state and the history of Recognise's marks. The state is replaced, never mutated. */
export class Store implements Slice<LabState> {
  readonly history = new History<Memento>(
    (replacement) => ("probe" in replacement ? this.problem : { marks: this.state.marks }),
    (memento) => this.update(memento),
  );

  constructor(
    public state: LabState,
    private readonly changed: (pace: Pace) => void,
  ) {}

  /** Whether the problem on show came from `visit`, and an undo would leave it. */
  get visiting(): boolean {
    return "probe" in (this.history.latest ?? {});
  }

  update(changes: Partial<LabState>, pace: Pace = "resting"): void {
    this.state = withChanges(this.state, changes);
    this.changed(pace);
  }

  /** Parts that are equal keep their identity, so that their answers are not worked out again. */
  replace(state: LabState): void {
    const isNew = ([key, value]: [string, unknown]): boolean =>
      !isSame(value, this.state[key as keyof LabState]);
    this.state = { ...this.state, ...Object.fromEntries(Object.entries(state).filter(isNew)) };
    this.changed("resting");
  }

  checkpoint(): void {
    this.history.record({ marks: this.state.marks });
  }

  /** Shows another problem in Recognise. One undo returns to the user's own, however many are visited. */
  visit(problem: ProblemState): void {
    this.history.record(this.visiting ? undefined : this.problem);
    this.update({ ...problem, view: "recognise" });
  }

  private get problem(): ProblemState {
    const { probe, marks, method, parameters } = this.state;
    return { probe, marks, method, parameters };
  }
}
