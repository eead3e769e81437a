import { html, nothing, type TemplateResult } from "lit";
import type { Method, Parameter, Preset } from "../../../api/core.js";
import { activeParameters, ruleFormula, type Tuning } from "../../core/options.js";
import type { ParameterValues } from "../../core/state/recover.js";
import { chip, note } from "../controls.js";
import { formula, scripted } from "../formula.js";
import { parameterControl } from "./parameter.js";

const DEFAULTS: Preset = { name: "defaults", title: "Defaults", description: "", options: {} };

function isInForce({ options }: Preset, values: ParameterValues): boolean {
  return Object.keys({ ...options, ...values }).every((name) => options[name] === values[name]);
}

function presets(store: Tuning, method: Method): TemplateResult {
  const all = [DEFAULTS, ...method.presets];
  const inForce = all.find((preset) => isInForce(preset, store.state.parameters));
  const button = (preset: Preset): TemplateResult =>
    chip(preset.title, preset === inForce, () => store.update({ parameters: preset.options }));
  return html`<div class="presets" role="group" aria-label="Presets">${all.map(button)}</div>
    ${inForce?.description ? html`<p class="note">${scripted(inForce.description)}</p>` : nothing}`;
}

/** Every parameter and preset of a method, beside its formulas. */
export function methodSettings(
  store: Tuning,
  method: Method,
  formulaName = method.lowestWins ? "Fit" : "Score",
): TemplateResult {
  const { parameters } = store.state;
  const rule = ruleFormula(method, parameters);
  const controls = (group: Parameter["group"], title: string): TemplateResult | typeof nothing => {
    const members = activeParameters(method, parameters).filter((each) => each.group === group);
    if (members.length === 0) return nothing;
    return html`<fieldset>
      <legend>${title}</legend>
      ${members.map((parameter) => parameterControl(store, parameter, true))}
    </fieldset>`;
  };
  const fixed = method.parameters.length === 0;
  return html`<section class="evidence settings">
    <div>
      <h3>${method.short} · ${method.title}</h3>
      <p class="note">${scripted(method.summary)}</p>
      <dl class="formulas">
        <dt>${formulaName}</dt>
        <dd>${formula(method.formula)}</dd>
        ${
          rule && method.lowestWins
            ? html`<dt>Score</dt>
                <dd>${formula(rule)}</dd>`
            : nothing
        }
      </dl>
      ${method.symbols && note(scripted(method.symbols))}
      ${fixed ? nothing : presets(store, method)}
      <p class="note citation">${method.citation}</p>
    </div>
    ${controls("model", "Model")} ${controls("solver", "Solver")}
    ${fixed ? html`<p class="note">${method.short} has nothing to set.</p>` : nothing}
  </section>`;
}
