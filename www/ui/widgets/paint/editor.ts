import type { Mark, Point } from "../../../api/core.js";
import type { Slice } from "../../core/slice.js";
import { lampAt } from "../../core/state/lamp.js";
import { TOOLS, textMark } from "../../core/state/tools.js";
import type { Gesture, PaintState, ToolSettings } from "../../core/state/tools.js";
import { UndoStack } from "../../core/undo.js";
import { claim } from "../keys.js";

/** Well under a pixel of the picture. Closer points only lengthen the mark. */
const MIN_MOVE = 0.004;
/** Each move redraws the mark in hand, so a longer path goes on as a new mark. */
const MOST_POINTS = 500;
const TOP_LEFT: Point = [0.02, 0.05];

interface Stroke extends Gesture {
  /** The marks from before the one in hand. */
  beneath: Mark[];
}

/** Changes a picture's marks, one at a time, whether a pointer or the keyboard leads. */
export class MarkEditor {
  at: Point = [0.5, 0.5];
  /** For those who cannot drag: one tap starts a mark and the next ends it. A link does not carry it. */
  usesTwoTaps = false;
  private stroke?: Stroke;
  /** The marks as the latest typing left them. A spell of typing is undone as one. */
  private typed?: Mark[];

  constructor(
    readonly slice: Slice<PaintState>,
    readonly history: UndoStack<PaintState> = new UndoStack(slice),
  ) {}

  get isDown(): boolean {
    return this.stroke !== undefined;
  }

  press(): void {
    const { at } = this;
    const seed = Math.floor(Math.random() * 2 ** 16);
    this.history.record([this.slice.state.tool === "lamp" ? "lamp" : "marks"]);
    this.show({ beneath: this.slice.state.marks, from: at, to: at, points: [at], seed });
  }

  moveTo([x, y]: Point): void {
    const round = (share: number): number => Math.round(share * 1000) / 1000;
    const at = (this.at = [round(x), round(y)]);
    const { stroke } = this;
    if (!stroke || Math.hypot(x - stroke.to[0], y - stroke.to[1]) < MIN_MOVE) return;
    const { marks, tool } = this.slice.state;
    const inHand = marks.at(-1);
    const isFull =
      tool !== "lamp" && inHand && "points" in inHand && inHand.points.length >= MOST_POINTS;
    if (isFull) this.show({ ...stroke, beneath: marks, to: at, points: [stroke.to, at] });
    else this.show({ ...stroke, to: at, points: [...stroke.points, at] });
  }

  lift(): void {
    if (!this.stroke) return;
    this.stroke = undefined;
    this.slice.update({});
  }

  abandon(): void {
    this.stroke = undefined;
    this.history.cancel();
  }

  clear(): void {
    this.history.record(["marks"]);
    this.slice.update({ marks: [] });
  }

  /** The text tool's settings show at once: they rewrite the last mark if it is text, or add one. */
  adjustTool(changes: Partial<ToolSettings>): void {
    const { tool, marks } = this.slice.state;
    const toolSettings = { ...this.slice.state.toolSettings, ...changes };
    if (tool !== "text") return this.slice.update({ toolSettings });
    if (marks !== this.typed) this.history.record(["marks", "toolSettings"]);
    const last = marks.at(-1);
    this.typed =
      last?.kind === "text"
        ? marks.with(-1, textMark(last.at, last.seed, toolSettings))
        : [...marks, textMark(TOP_LEFT, marks.length, toolSettings)];
    this.slice.update({ toolSettings, marks: this.typed }, "moving");
  }

  /** Ctrl or ⌘ with Z, Shift+Z or Y. Every other key is left to the host page. */
  onHistoryKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (this.isDown || (event.target as Element).matches('input[type="text"]')) return;
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    claim(event);
    if (key === "y" || event.shiftKey) this.history.redo();
    else this.history.undo();
  }

  private show(stroke: Stroke): void {
    this.stroke = stroke;
    const { tool, toolSettings } = this.slice.state;
    const mark = TOOLS[tool].mark?.(stroke, toolSettings);
    this.slice.update(
      mark ? { marks: [...stroke.beneath, mark] } : { lamp: lampAt(stroke.to) },
      "moving",
    );
  }
}
