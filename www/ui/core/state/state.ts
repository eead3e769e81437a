import type { Lamp } from "../../../api/core.js";
import type { FacesName } from "../../../worker/protocol.js";
import { isSame } from "../values.js";
import { openingLesson, type LessonProgress } from "./lesson.js";
import type { PartName } from "./parts.js";
import { OPENING_RECOVER, type ParameterValues, type RecoverState } from "./recover.js";
import { USUAL_SETTINGS, type PaintState } from "./tools.js";

/** Users keep states in links and files. Any change to what one means needs a new version. */
export const VERSION = 2;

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
  faces: FacesName;
  /** On the Studio. Null is the probe's own. */
  lamp: Lamp | null;
  /** What photo marks show, unless the user has brought a picture. */
  photo: "cat" | "skyline";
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
export const PROBLEM_KEYS = [
  "faces",
  "probe",
  "lamp",
  "marks",
  "photo",
  "method",
  "parameters",
] as const;

export type ProblemState = Pick<LabState, (typeof PROBLEM_KEYS)[number]>;

/** A step belongs to one problem's solve, so a new problem shows its last. */
export function withChanges(state: LabState, changes: Partial<LabState>): LabState {
  const next = { ...state, ...changes };
  return PROBLEM_KEYS.every((key) => next[key] === state[key]) ? next : { ...next, step: null };
}

/** Links of version 1 hold only their differences from this, so it must not change. */
const ON_SNAPSHOTS: LabState = {
  version: VERSION,
  view: "recognise",
  faces: "snapshots",
  lamp: null,
  photo: "cat",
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

export const OPENING_STATE: LabState = {
  ...ON_SNAPSHOTS,
  faces: "studio",
  probe: 60,
  marks: [{ kind: "photo", from: [0.3, 0.45], to: [0.95, 0.95] }],
  measure: { experiment: null, methods: ["msr", "tnmr", "src"], occluder: "photo" },
};

export function openingOn(faces: unknown): LabState {
  return faces === "snapshots" ? ON_SNAPSHOTS : OPENING_STATE;
}

/** The changes that move to a gallery. What the user has left alone becomes as that gallery opens. */
export function withFaces(state: LabState, faces: FacesName): Partial<LabState> {
  const [from, to] = [openingOn(state.faces), openingOn(faces)];
  const untouched = (["probe", "marks", "measure"] as const).filter((key) =>
    isSame(state[key], from[key]),
  );
  const tool = state.tool === "lamp" && faces !== "studio" ? "brush" : state.tool;
  return { faces, tool, ...Object.fromEntries(untouched.map((key) => [key, to[key]])) };
}
