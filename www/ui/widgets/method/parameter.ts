import { html, nothing, type TemplateResult } from "lit";
import type { ChoiceParameter, NumberParameter, Parameter } from "../../../api/core.js";
import type { Tuning } from "../../core/options.js";
import type { Pace } from "../../core/slice.js";
import { onValue, option, slider } from "../controls.js";
import { scripted } from "../formula.js";

const SLIDER_STOPS = 200;

function setParameter(store: Tuning, name: string, value: number | string, pace?: Pace): void {
  store.update({ parameters: { ...store.state.parameters, [name]: value } }, pace);
}

function unsetParameter(store: Tuning, name: string): void {
  const others = Object.entries(store.state.parameters).filter(([other]) => other !== name);
  store.update({ parameters: Object.fromEntries(others) });
}

/** Hands a parameter to the solver, or takes it back at the value `start`. */
function automaticSwitch(
  store: Tuning,
  { name, symbol }: NumberParameter,
  start: number,
): TemplateResult {
  const automatic = !(name in store.state.parameters);
  return html`<button
    class="chip"
    aria-label="Automatic ${symbol}"
    aria-pressed=${automatic}
    @click=${() => (automatic ? setParameter(store, name, start) : unsetParameter(store, name))}
  >
    Automatic
  </button>`;
}

function numberControl(store: Tuning, parameter: NumberParameter): TemplateResult {
  const { name, symbol, min, max, scale } = parameter;
  const chosen = store.state.parameters[name];
  const value = typeof chosen === "number" ? chosen : parameter.default;
  const toTrack = (number: number): number => (scale === "log" ? Math.log10(number) : number);
  const step = scale === "integer" ? 1 : (toTrack(max) - toTrack(min)) / SLIDER_STOPS;
  // The roundest value that stays on its stop. A rounder one would send an arrow key's step back.
  const fromTrack = (position: number): number => {
    const exact = scale === "log" ? 10 ** position : position;
    const rounded = [2, 3, 4].map((digits) => Number(exact.toPrecision(digits)));
    const number = rounded.find((each) => Math.abs(toTrack(each) - position) < 0.45 * step);
    return Math.min(Math.max(number ?? exact, min), max);
  };
  const middle = (toTrack(min) + toTrack(max)) / 2;
  const control = slider({
    label: html`${scripted(symbol)}`,
    inWords: () => (value === undefined ? "set by the solver" : String(value)),
    min: toTrack(min),
    max: toTrack(max),
    step,
    value: value === undefined ? middle : toTrack(value),
    disabled: value === undefined,
    set: (position, pace) => setParameter(store, name, fromTrack(position), pace),
  });
  if (parameter.default !== undefined) return control;
  const start = parameter.start ?? fromTrack(scale === "integer" ? Math.round(middle) : middle);
  return html`<div class="optional">${control} ${automaticSwitch(store, parameter, start)}</div>`;
}

function choiceControl(store: Tuning, parameter: ChoiceParameter): TemplateResult {
  const { name, symbol, choices } = parameter;
  const chosen = String(store.state.parameters[name] ?? parameter.default);
  return html`<label class="choice">
    <span>${scripted(symbol)}</span>
    <select @change=${onValue((value) => setParameter(store, name, value))}>
      ${choices.map(({ value, label }) => option(value, label, chosen))}
    </select>
  </label>`;
}

export function parameterControl(
  store: Tuning,
  parameter: Parameter,
  described = false,
): TemplateResult {
  const control =
    parameter.kind === "number" ? numberControl(store, parameter) : choiceControl(store, parameter);
  return html`<div
    class="parameter"
    data-parameter=${parameter.name}
    title=${described ? nothing : parameter.description}
  >
    ${control} ${described ? html`<p class="note">${scripted(parameter.description)}</p>` : nothing}
  </div>`;
}
