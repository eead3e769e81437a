import type { Lamp, Mark, Point } from "../../../api/core.js";

const INK_SHADES = { random: {}, white: { shade: 255 }, black: { shade: 0 } };
export type Ink = keyof typeof INK_SHADES;

export interface ToolSettings {
  /** A share of the picture's width. */
  size: number;
  shade: number;
  /** From 0 to 1. */
  amount: number;
  text: string;
  /** A share of the picture's width. */
  letterSize: number;
  ink: Ink;
}

export const USUAL_SETTINGS: ToolSettings = {
  size: 0.18,
  shade: 0,
  amount: 0.7,
  text: "Hello",
  letterSize: 1 / 16,
  ink: "random",
};

export function textMark(at: Point, seed: number, { text, letterSize, ink }: ToolSettings): Mark {
  return { kind: "text", text, at, size: letterSize, ...INK_SHADES[ink], seed };
}

export interface PaintState {
  marks: Mark[];
  tool: ToolName;
  toolSettings: ToolSettings;
  lamp?: Lamp | null;
}

/** A press of the pointer, and where it has been since. */
export interface Gesture {
  from: Point;
  to: Point;
  points: Point[];
  seed: number;
}

export interface Tool {
  label: string;
  hint: string;
  settings: (keyof ToolSettings)[];
  /** The lamp makes none. */
  mark?(gesture: Gesture, settings: ToolSettings): Mark;
}

const TAP_DISTANCE = 0.04;
const TAP_BOX: Point = [0.22, 0.18];

function isTap({ from, to }: Gesture): boolean {
  return Math.hypot(to[0] - from[0], to[1] - from[1]) < TAP_DISTANCE;
}

/** The dragged rectangle, which a level or upright drag does not leave empty, or one about a tap. */
function box(gesture: Gesture): { from: Point; to: Point } {
  const { from, to } = gesture;
  const end = (axis: 0 | 1): number =>
    Math.abs(to[axis] - from[axis]) < TAP_DISTANCE ? from[axis] + TAP_DISTANCE : to[axis];
  if (!isTap(gesture)) return { from, to: [end(0), end(1)] };
  const [x, y] = from;
  const [dx, dy] = TAP_BOX;
  return { from: [x - dx, y - dy], to: [x + dx, y + dy] };
}

/** A tap shades the side of the face that it lands on. */
function shadowEnd(gesture: Gesture): Point {
  const [x, y] = gesture.from;
  return isTap(gesture) ? [x < 0.5 ? x + 0.4 : x - 0.4, y] : gesture.to;
}

const tools = {
  text: {
    label: "Text",
    hint: "Type below, or press to add more",
    settings: ["text", "letterSize", "ink"],
    mark: ({ to, seed }, settings) => textMark(to, seed, settings),
  },
  brush: {
    label: "Brush",
    hint: "Drag here to paint",
    settings: ["size", "shade"],
    mark: ({ points }, { size, shade }) => ({ kind: "stroke", points, size, shade }),
  },
  block: {
    label: "Block",
    hint: "Drag from corner to corner",
    settings: ["shade"],
    mark: (gesture, { shade }) => ({ kind: "block", ...box(gesture), shade }),
  },
  bar: {
    label: "Bar",
    hint: "Press, then drag to turn the bar",
    settings: ["size", "shade"],
    mark: (gesture, { size, shade }) => {
      const { from, to } = gesture;
      return { kind: "bar", from, to: isTap(gesture) ? from : to, size, shade };
    },
  },
  sunglasses: {
    label: "Sunglasses",
    hint: "Press between the eyes",
    settings: [],
    mark: ({ to }) => ({ kind: "sunglasses", at: to }),
  },
  scarf: {
    label: "Scarf",
    hint: "Press where the scarf should reach",
    settings: [],
    mark: ({ to }) => ({ kind: "scarf", at: to }),
  },
  texture: {
    label: "Texture",
    hint: "Drag from corner to corner",
    settings: [],
    mark: (gesture) => ({ kind: "texture", ...box(gesture), seed: gesture.seed }),
  },
  photo: {
    label: "Photo",
    hint: "Drag from corner to corner",
    settings: [],
    mark: (gesture) => ({ kind: "photo", ...box(gesture) }),
  },
  noise: {
    label: "Noise",
    hint: "Drag from corner to corner",
    settings: ["amount"],
    mark: (gesture, { amount }) => ({
      kind: "noise",
      ...box(gesture),
      share: amount,
      seed: gesture.seed,
    }),
  },
  shadow: {
    label: "Shadow",
    hint: "Drag from the dark to the light",
    settings: ["amount"],
    mark: (gesture, { amount }) => ({
      kind: "shadow",
      from: gesture.from,
      to: shadowEnd(gesture),
      strength: amount,
    }),
  },
  lamp: { label: "Lamp", hint: "Drag the light round the face", settings: [] },
  eraser: {
    label: "Eraser",
    hint: "Drag to uncover",
    settings: ["size"],
    mark: ({ points }, { size }) => ({ kind: "erase", points, size }),
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof tools;
export const TOOLS: Record<ToolName, Tool> = tools;

const without = (...names: ToolName[]): ToolName[] =>
  (Object.keys(tools) as ToolName[]).filter((name) => !names.includes(name));
/** A lone face has too few pixels for letters. */
export const FACE_TOOLS = { studio: without("text"), snapshots: without("text", "lamp") };
/** Clothes are sized for one face that fills the picture. */
export const PICTURE_TOOLS = without("sunglasses", "scarf", "photo", "lamp");
