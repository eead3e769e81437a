import { USUAL_SETTINGS, textMark, type PaintState, type ToolSettings } from "./tools.js";

export type ParameterValues = Record<string, number | string>;

export type SceneName = "picture" | "faces" | "clusters";

export interface RecoverState {
  scene: SceneName;
  /** The main method of each scene. */
  method: Record<SceneName, string>;
  /** By method, and only those that the user has set. */
  parameters: Record<string, ParameterValues>;
  settingsOpen: boolean;
  /** `source` is a sample's title or a person's label, or null for the first sample. */
  picture: { source: string | null; rank: number };
  /** An index into the gallery's people. */
  faces: { person: number };
  /** `block` is the share of a face under its block. `draw` picks the people and the places. */
  clusters: { people: number; block: number; draw: number };
  paint: Record<SceneName, PaintState>;
}

/** The `source` that stands for the user's own picture. */
export const OWN_SUBJECT = "Your picture";

export const MOST_RANK = 30;
export const LARGEST_CROWD = 8;

const WRITING: ToolSettings = {
  ...USUAL_SETTINGS,
  size: 0.05,
  amount: 0.2,
  text: "Nobody tells the computer which pixels are letters. It knows only that the picture beneath has a low rank. Now type some words of your own!",
};
const WHITE_PAINT: ToolSettings = { ...USUAL_SETTINGS, size: 0.05, shade: 255, amount: 0.2 };

export const OPENING_RECOVER: RecoverState = {
  scene: "picture",
  // Photos in different poses are far from low in rank, and the convex method keeps more of each.
  method: { picture: "schatten", faces: "rpca", clusters: "rpca" },
  parameters: {},
  settingsOpen: false,
  picture: { source: null, rank: 10 },
  faces: { person: 4 },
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
