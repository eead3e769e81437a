import type { Mark, Point } from "../../api/core.js";
import type { Easel } from "./easel.js";
import { TOOLS, type Gesture } from "./tools.js";

/** Well under a pixel of the picture. Closer points only lengthen the mark. */
const MIN_MOVE = 0.004;
/** Each move redraws the mark in hand, so a longer path goes on as a new mark. */
const MOST_POINTS = 500;

interface Stroke extends Gesture {
  /** The marks from before the one in hand. */
  beneath: Mark[];
}

/** Makes one mark at a time with the easel's tool, whether a pointer or the keyboard leads it. */
export class Hand {
  at: Point = [0.5, 0.5];
  private stroke?: Stroke;

  constructor(private readonly easel: Easel) {}

  get isDown(): boolean {
    return this.stroke !== undefined;
  }

  press(): void {
    const { at, easel } = this;
    const seed = Math.floor(Math.random() * 2 ** 16);
    easel.checkpoint();
    this.show({ beneath: easel.state.marks, from: at, to: at, points: [at], seed });
  }

  moveTo([x, y]: Point): void {
    const round = (share: number): number => Math.round(share * 1000) / 1000;
    const at = (this.at = [round(x), round(y)]);
    const { stroke } = this;
    if (!stroke || Math.hypot(x - stroke.to[0], y - stroke.to[1]) < MIN_MOVE) return;
    const { marks } = this.easel.state;
    const inHand = marks.at(-1);
    const isFull = inHand && "points" in inHand && inHand.points.length >= MOST_POINTS;
    if (isFull) this.show({ ...stroke, beneath: marks, to: at, points: [stroke.to, at] });
    else this.show({ ...stroke, to: at, points: [...stroke.points, at] });
  }

  lift(): void {
    if (!this.stroke) return;
    this.stroke = undefined;
    this.easel.update({}, "resting");
  }

  abandon(): void {
    if (!this.stroke) return;
    this.stroke = undefined;
    this.easel.history.undo();
  }

  private show(stroke: Stroke): void {
    this.stroke = stroke;
    const { tool, toolSettings } = this.easel.state;
    const mark = TOOLS[tool].mark(stroke, toolSettings);
    this.easel.update({ marks: [...stroke.beneath, mark] }, "moving");
  }
}
