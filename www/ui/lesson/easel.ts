import type { Mark } from "../../api/core.js";
import { History } from "../history.js";
import type { Easel, PaintState } from "../paint/easel.js";
import { USUAL_SETTINGS } from "../paint/tools.js";
import type { Pace, Slice } from "../store.js";
import type { LessonState } from "./state.js";

/** One step's marks and their history. The lesson's only tool is the usual brush. */
export class LessonEasel implements Easel {
  readonly history = new History<Mark[]>(
    () => this.state.marks,
    (marks) => this.update({ marks }),
  );

  constructor(private readonly lesson: Slice<LessonState>) {}

  get state(): PaintState {
    return { marks: this.lesson.state.marks, tool: "brush", toolSettings: USUAL_SETTINGS };
  }

  update({ marks = this.state.marks }: Partial<PaintState>, pace?: Pace): void {
    this.lesson.update({ marks }, pace);
  }

  checkpoint(): void {
    this.history.record(this.state.marks);
  }
}
