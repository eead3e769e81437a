/** What a view hands to "Share". */
import type { Method, Picture } from "../../api/core.js";
import type { Palette } from "../../api/pictures.js";
import type { SolvedProblem } from "../../worker/npz.js";
import { ORL_CREDIT, type Catalogue } from "./catalogue.js";
import { activeParameters } from "./options.js";
import type { Outcome } from "./outcome.js";
import type { ParameterValues } from "./state/recover.js";

export interface Panel {
  title: string;
  notation: string;
  picture: Picture;
  palette: Palette;
  /** Without one, the palette's legend stands under the picture. */
  note?: string;
}

export interface Figure {
  title: string;
  remark: { text: string; outcome?: Outcome };
  method: string;
  formula: string;
  panels: [Panel, Panel, Panel];
  /** What stands between the panels. */
  signs: string[];
  credit?: string;
}

/** A settled answer, or else the `lack`, which says why there is none. */
export interface Shareable {
  /** The same while the answer is. */
  key?: unknown[];
  figure?: Figure;
  /** `contents` says what the arrays are. */
  problem?: { contents: string; arrays(): SolvedProblem };
  lack?: string;
}

export const SOLVING: Shareable = { lack: "Waiting for the solver to finish…" };

/** The credit that is due when these people are shown. */
export function creditFor(
  { builtIn }: Catalogue,
  labels: (string | null | undefined)[],
): string | undefined {
  const shown = new Set(labels);
  return builtIn.atoms.some(({ label }) => shown.has(label)) ? ORL_CREDIT : undefined;
}

/** The values in force, defaults included. */
export function settingsOf(method: Method, values: ParameterValues): Partial<ParameterValues> {
  const active = activeParameters(method, values);
  return Object.fromEntries(active.map((each) => [each.name, values[each.name] ?? each.default]));
}

/** The method's names, its λ, and whatever the user has set. */
export function methodLine(method: Method, values: ParameterValues): string {
  const settings = activeParameters(method, values).flatMap((parameter) => {
    const { name, symbol } = parameter;
    const value = values[name] ?? (name === "lambda" ? parameter.default : undefined);
    if (value === undefined) return [];
    return `${symbol} = ${typeof value === "number" ? Number(value.toPrecision(3)) : value}`;
  });
  return [`${method.short}: ${method.title}`, ...settings].join(", ");
}
