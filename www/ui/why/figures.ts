/** What a solver's figures are called, which depends on the figures that it reports. */
import type { Progress } from "../../api/core.js";

export interface Figure {
  key: Exclude<keyof Progress, "iteration">;
  label: string;
  /** Shown while the figure is. */
  note?: string;
}

const MINIMISING: Figure[] = [
  { key: "objective", label: "Objective" },
  { key: "primalResidual", label: "Primal residual" },
  { key: "dualResidual", label: "Dual residual" },
  {
    key: "gap",
    label: "Gap",
    note: "The gap is a proven bound on how far the objective can still fall. It lags the objective.",
  },
];

/** With no one objective, a solver goes round until nothing changes. */
const REWEIGHTING: Figure[] = [
  { key: "primalResidual", label: "Change in the residual" },
  {
    key: "dualResidual",
    label: "Change in the weights",
    note: "Each step is a round: fit the face, then weigh its pixels again. Changes are relative.",
  },
];

export function figuresIn(trace: Progress[]): Figure[] {
  const reports = (key: Figure["key"]): boolean => trace.some((step) => step[key] !== undefined);
  return (reports("objective") ? MINIMISING : REWEIGHTING).filter(({ key }) => reports(key));
}
