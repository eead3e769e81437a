import { USUAL_SETTINGS, textMark, type PaintState, type ToolSettings } from "./tools.js";

export type ParameterValues = Record<string, number | string>;

export const SCENE_NAMES = ["picture", "video", "faces", "clusters", "matrix"] as const;
export type SceneName = (typeof SCENE_NAMES)[number];
export type PaintedScene = Exclude<SceneName, "video" | "matrix">;

export interface RecoverState {
  scene: SceneName;
  /** The main method of each scene. */
  method: Record<SceneName, string>;
  /** By method, and only those that the user has set. */
  parameters: Record<string, ParameterValues>;
  settingsOpen: boolean;
  picture: {
    /** A sample's title or a person's label, or null for the first sample. */
    source: string | null;
    rank: number;
    /** If not, it is taken as it is, whatever `rank` says. */
    isCut: boolean;
    /** Whether the solver is told that the painted pixels are missing. */
    knowsPaint: boolean;
  };
  /** An index into the gallery's people, and whether a user's person shows all photos or nine. */
  faces: { person: number; all: boolean };
  /** The built-in clip stands in while the user has brought none. */
  video: { isOwn: boolean };
  /** A cell of the phase diagrams. Outliers and missing are percentages. It stands in for the user's. */
  matrix: { rank: number; outliers: number; missing: number; isOwn: boolean };
  /** The frame or photo that is held still, or null while they play. */
  frame: number | null;
  /** `block` is the share of a face under its block. `draw` picks the people and the places. */
  clusters: { people: number; block: number; draw: number };
  paint: Record<PaintedScene, PaintState>;
}

/** The `source` that stands for the user's own picture. */
export const OWN_SUBJECT = "Your picture";

export const MOST_RANK = 30;
export const LARGEST_CROWD = 8;
/** The least and most of each of a planted matrix's choices. */
export const PLANTED = { rank: [1, 60], outliers: [0, 60], missing: [0, 90] } as const;

const WRITING: ToolSettings = {
  ...USUAL_SETTINGS,
  size: 0.05,
  amount: 0.2,
  text: "Nobody tells the computer which pixels are letters. It knows only that the picture beneath has a low rank. Now type some words of your own!",
};
const WHITE_PAINT: ToolSettings = { ...USUAL_SETTINGS, size: 0.05, shade: 255, amount: 0.2 };

export const OPENING_RECOVER: RecoverState = {
  scene: "picture",
  // Real photos and clips have no exact rank, and the convex method suits them better.
  method: {
    picture: "schatten",
    video: "rpca",
    faces: "rpca",
    clusters: "rpca",
    matrix: "schatten",
  },
  parameters: {},
  settingsOpen: false,
  picture: { source: null, rank: 10, isCut: true, knowsPaint: false },
  faces: { person: 4, all: true },
  video: { isOwn: false },
  matrix: { rank: 6, outliers: 30, missing: 0, isOwn: false },
  frame: null,
  clusters: { people: 5, block: 0.12, draw: 0 },
  paint: {
    picture: { tool: "text", toolSettings: WRITING, marks: [textMark([0.02, 0.05], 1, WRITING)] },
    faces: {
      tool: "brush",
      toolSettings: WHITE_PAINT,
      marks: [
        { kind: "block", from: [0.04, 0.12], to: [0.29, 0.19], shade: 0 },
        { kind: "block", from: [0.42, 0.54], to: [0.58, 0.63], shade: 255 },
        { kind: "noise", from: [0.667, 0.667], to: [1, 1], share: 0.3, seed: 1 },
      ],
    },
    clusters: { tool: "brush", toolSettings: WHITE_PAINT, marks: [] },
  },
};
