import type { Mark } from "../api/core.js";
import type { ToolName, ToolSettings } from "./paint/tools.js";

export type ParameterValues = Record<string, number | string>;

/** Everything that the user has chosen, as plain data. The answers follow from it alone. */
export interface LabState {
  /** An index into the probes. */
  probe: number;
  marks: Mark[];
  tool: ToolName;
  toolSettings: ToolSettings;
  method: string;
  /** Only those that the user has set. */
  parameters: ParameterValues;
  /** The compare row shows these, less the main method. */
  compare: string[];
  whyOpen: boolean;
  /** The solver's step that "Why" shows, or null for the last. */
  step: number | null;
}

export const OPENING_STATE: LabState = {
  probe: 0,
  marks: [{ kind: "bar", from: [0, 0.45], to: [1, 0.45], size: 0.28, shade: 0 }],
  tool: "brush",
  toolSettings: { size: 0.18, shade: 0, amount: 0.7 },
  method: "msr",
  parameters: {},
  compare: ["msr", "src", "tnmr", "nmr"],
  whyOpen: false,
  step: null,
};
