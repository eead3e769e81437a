import { html, nothing, type TemplateResult } from "lit";
import type { Method, Preset } from "../../api/core.js";
import type { ParameterValues } from "../state.js";
import type { Store } from "../store.js";
import { formula, scripted } from "./formula.js";
import { activeParameters, ruleFormula } from "./options.js";
import { parameterControl } from "./parameter-control.js";

const DEFAULTS: Preset = { name: "defaults", title: "Defaults", description: "", options: {} };

function isInForce({ options }: Preset, values: ParameterValues): boolean {
  return Object.keys({ ...options, ...values }).every((name) => options[name] === values[name]);
}

function presets(store: Store, method: Method): TemplateResult {
  const all = [DEFAULTS, ...method.presets];
  const inForce = all.find((preset) => isInForce(preset, store.state.parameters));
  const button = (preset: Preset): TemplateResult =>
    html`<button
      class="chip"
      aria-pressed=${preset === inForce}
      @click=${() => store.update({ parameters: preset.options })}
    >
      ${preset.title}
    </button>`;
  return html`<div class="presets" role="group" aria-label="Presets">${all.map(button)}</div>
    ${inForce?.description ? html`<p class="note">${scripted(inForce.description)}</p>` : nothing}`;
}

/** Every parameter and preset of a method, beside its formulas. */
export function methodSettings(store: Store, method: Method): TemplateResult {
  const { parameters } = store.state;
  const rule = ruleFormula(method, parameters);
  const controls = (group: string): TemplateResult[] =>
    activeParameters(method, parameters)
      .filter((parameter) => parameter.group === group)
      .map((parameter) => parameterControl(store, parameter, true));
  return html`<section class="evidence settings">
    <div>
      <h3>${method.short} · ${method.title}</h3>
      <p class="note">${scripted(method.summary)}</p>
      <dl class="formulas">
        <dt>Fit</dt>
        <dd>${formula(method.formula)}</dd>
        ${
          rule
            ? html`<dt>Score</dt>
                <dd>${formula(rule)}</dd>`
            : nothing
        }
      </dl>
      ${presets(store, method)}
      <p class="note citation">${method.citation}</p>
    </div>
    <fieldset>
      <legend>Model</legend>
      ${controls("model")}
    </fieldset>
    <fieldset>
      <legend>Solver</legend>
      ${controls("solver")}
    </fieldset>
  </section>`;
}
