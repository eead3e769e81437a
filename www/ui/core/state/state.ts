import { openingLesson, type LessonProgress } from "./lesson.js";
import type { PartName } from "./parts.js";
import { OPENING_RECOVER, type ParameterValues, type RecoverState } from "./recover.js";
import { USUAL_SETTINGS, type PaintState } from "./tools.js";

/** Users keep states in links and files. Any change to what one means needs a new version. */
export const VERSION = 1;

export const VIEW_NAMES = ["recognise", "recover", "measure", "lesson"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

export interface MeasureChoices {
  /** One of the recovery experiments, or null for the accuracy sweep. */
  experiment: string | null;
  methods: string[];
  /** Null for the first on offer. */
  occluder: string | null;
}

/** Everything that the user has chosen, as plain data. The answers follow from it alone. */
export interface LabState extends LessonProgress, PaintState {
  version: typeof VERSION;
  view: ViewName;
  /** An index into the probes. */
  probe: number;
  method: string;
  /** Only those that the user has set. */
  parameters: ParameterValues;
  /** The compare row shows these, less the main method. */
  compare: string[];
  whyOpen: boolean;
  /** The solver's step that "Why" shows, or null for the last. */
  step: number | null;
  recover: RecoverState;
  measure: MeasureChoices;
  hide: PartName[];
}

/** The parts of the state that decide what the main method is asked. */
export const PROBLEM_KEYS = ["probe", "marks", "method", "parameters"] as const;

export type ProblemState = Pick<LabState, (typeof PROBLEM_KEYS)[number]>;

/** A step belongs to one problem's solve, so a new problem shows its last. */
export function withChanges(state: LabState, changes: Partial<LabState>): LabState {
  const next = { ...state, ...changes };
  return PROBLEM_KEYS.every((key) => next[key] === state[key]) ? next : { ...next, step: null };
}

/** A face and a scarf with which MSR is clearly right and SRC is not. */
export const OPENING_STATE: LabState = {
  version: VERSION,
  view: "recognise",
  probe: 22,
  marks: [{ kind: "scarf", at: [0.5, 0.68] }],
  tool: "brush",
  toolSettings: USUAL_SETTINGS,
  method: "msr",
  parameters: {},
  compare: ["msr", "src", "tnmr", "lga"],
  whyOpen: false,
  step: null,
  recover: OPENING_RECOVER,
  measure: { experiment: null, methods: ["msr", "src", "lga"], occluder: null },
  lesson: openingLesson(1),
  otherSteps: [],
  hide: [],
};
