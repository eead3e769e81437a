import { html, nothing, type TemplateResult } from "lit";
import { disclosure, onChoice } from "../controls.js";
import { methodOptions } from "../method/method-menu.js";
import { methodSettings } from "../method/method-settings.js";
import type { Tuning } from "../method/options.js";
import { runProgress } from "../run/progress.js";
import { sliceOf } from "../store.js";
import type { Recoverer } from "./recoverer.js";

/** The main method, and the run's progress. */
export function methodPanel({
  allMethods,
  chooseMethod,
  method,
  run,
  restart,
}: Recoverer): TemplateResult {
  return html`<section class="method-summary" part="method" aria-label="Main method">
    <select aria-label="Method" part="method-menu" @change=${onChoice(chooseMethod)}>
      ${methodOptions(allMethods, method.name)}
    </select>
    ${run ? runProgress(run, { doing: "Solving…", units: "solved" }, restart) : nothing}
  </section>`;
}

export function settingsPanel({ choices, method }: Recoverer): TemplateResult {
  const { settingsOpen } = choices.state;
  const byMethod = sliceOf(choices, "parameters");
  const tuning: Tuning = {
    get state() {
      return { parameters: byMethod.state[method.name] ?? {} };
    },
    update: ({ parameters = {} }, pace) => byMethod.update({ [method.name]: parameters }, pace),
  };
  const toggle = (): void => choices.update({ settingsOpen: !settingsOpen });
  return html`<section class="why card" part="why" aria-label="Settings">
    ${disclosure("Settings", `${method.short}’s formula and parameters`, settingsOpen, toggle)}
    ${settingsOpen ? methodSettings(tuning, method, "Minimise") : nothing}
  </section>`;
}
