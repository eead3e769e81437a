import { html, type TemplateResult } from "lit";
import { ending, type Standing } from "../ending.js";

/** The step that a solver has reached, or how it ended. */
export function standing(solver: Standing | undefined): TemplateResult {
  if (!solver) return html`<p class="note standing">Waiting</p>`;
  const { status, iterations } = solver;
  const failed = status !== "running" && status !== "converged";
  return html`<p class="note standing ${failed ? "warning" : ""}">
    ${status === "running" ? `Step ${iterations}` : ending(solver)}
  </p>`;
}
