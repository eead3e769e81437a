/** More changes will follow a "moving" one. "paused" is a drag that is being held still. */
export type Pace = "moving" | "paused" | "resting";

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
