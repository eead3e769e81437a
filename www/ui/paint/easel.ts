import type { Mark } from "../../api/core.js";
import type { History } from "../history.js";
import type { Slice } from "../store.js";
import type { ToolName, ToolSettings } from "./tools.js";

export interface PaintState {
  marks: Mark[];
  tool: ToolName;
  toolSettings: ToolSettings;
}

/** Where a paint surface and its toolbar keep their marks and choices. */
export interface Easel extends Slice<PaintState> {
  readonly history: Pick<History<unknown>, "canUndo" | "canRedo" | "undo" | "redo">;
  /** Makes the present marks what the next undo returns to. */
  checkpoint(): void;
}
