import type { LabelledPicture } from "../../api/core.js";
import type { Answer } from "../../worker/protocol.js";
import type { Trial } from "../../worker/trial.js";
import type { Slice } from "../store.js";
import type { LessonState } from "./state.js";

/** What a step draws from. */
export interface Scene {
  state: LessonState;
  /** In the order of the trial's methods, and empty until the first are known. */
  answers: Answer[];
  atoms: LabelledPicture[];
}

/** One step of the lesson. Each claim that it makes is tested in tests/browser/lesson-claims.test.js. */
export interface Step {
  /** For its button. */
  name: string;
  title: string;
  story: unknown;
  task: string;
  /** What stands under the rates. */
  afterword?: unknown;
  question: string;
  /** A paragraph each. */
  answer: unknown[];
  /** What is done to the face before the student paints on it. A step without it shows no face. */
  trial?(state: LessonState): Pick<Trial, "methods"> & Partial<Trial>;
  /** What stands beside the face. */
  figures(scene: Scene): unknown;
  controls(lesson: Slice<LessonState>): unknown;
}
