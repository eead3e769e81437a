import type { Mark, Point } from "../../api/core.js";
import { History } from "../history.js";
import type { Easel, PaintState } from "../paint/easel.js";
import { textMark, type ToolSettings } from "../paint/tools.js";
import type { Pace, Slice } from "../store.js";

const TOP_LEFT: Point = [0.02, 0.05];

/** The last mark rewritten if it is text, or else a new one. */
function retyped(marks: Mark[], settings: ToolSettings): Mark[] {
  const last = marks.at(-1);
  if (last?.kind !== "text") return [...marks, textMark(TOP_LEFT, marks.length, settings)];
  return marks.with(-1, textMark(last.at, last.seed, settings));
}

/** One scene's marks and their history. The text tool's settings show in the picture at once. */
export class SceneEasel implements Easel {
  readonly history = new History<PaintState>(
    () => this.state,
    (memento) => {
      this.typing = false;
      this.slice.update(memento);
    },
  );
  /** A spell of typing is undone as one. */
  private typing = false;

  constructor(private readonly slice: Slice<PaintState>) {}

  get state(): PaintState {
    return this.slice.state;
  }

  update(changes: Partial<PaintState>, pace?: Pace): void {
    const { toolSettings } = changes;
    if (!toolSettings || this.state.tool !== "text") return this.slice.update(changes, pace);
    if (!this.typing) this.checkpoint();
    this.typing = true;
    this.slice.update({ ...changes, marks: retyped(this.state.marks, toolSettings) }, "moving");
  }

  checkpoint(): void {
    this.typing = false;
    this.history.record(this.state);
  }
}
