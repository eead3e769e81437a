import type { Run } from "../../core/worker/task.js";

/** One thing that Measure can run, and how it is shown. */
export interface Study {
  readonly run: Run<"measure"> | Run<"experiment">;
  readonly fileName: string;
  /** What stands under its name in the side panel. */
  choices(): unknown;
  /** Its charts and its table. */
  findings(): unknown;
}
