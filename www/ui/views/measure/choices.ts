import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Method, Occluder, RecoveryExperiment } from "../../../api/core.js";
import type { MeasureChoices } from "../../core/state/state.js";
import type { Store } from "../../core/store.js";
import { seriesLook, swatch, type SeriesLook } from "../../widgets/charts/series.js";
import { chip, onValue, option } from "../../widgets/controls.js";

function choose(store: Store, changes: Partial<MeasureChoices>): void {
  store.update({ measure: { ...store.state.measure, ...changes } });
}

/** Each method keeps its look whichever others are chosen. */
export function methodLook(method: Method, all: Method[]): SeriesLook {
  return seriesLook(
    all.toSorted((a, b) => Number(b.featured) - Number(a.featured)).indexOf(method),
  );
}

function methodBox(store: Store, method: Method, look: SeriesLook): TemplateResult {
  const { methods } = store.state.measure;
  const chosen = methods.includes(method.name);
  const toggled = chosen
    ? methods.filter((name) => name !== method.name)
    : [...methods, method.name];
  return html`<label class="method-box" title=${method.title}>
    <input
      type="checkbox"
      .checked=${live(chosen)}
      ?disabled=${toggled.length === 0}
      @change=${() => choose(store, { methods: toggled })}
    />
    <b>${method.short}</b> ${swatch(look)}
  </label>`;
}

export function methodChoices(store: Store, all: Method[]): TemplateResult {
  const boxes = (featured: boolean): TemplateResult[] =>
    all
      .filter((method) => method.featured === featured)
      .map((method) => methodBox(store, method, methodLook(method, all)));
  // The fold opens to show a tick, and only the user closes it.
  const foldsTick = all.some(
    ({ name, featured }) => !featured && store.state.measure.methods.includes(name),
  );
  return html`<fieldset>
    <legend>Methods</legend>
    <div class="method-boxes">${boxes(true)}</div>
    <details .open=${foldsTick || noChange}>
      <summary>More methods</summary>
      <div class="method-boxes">${boxes(false)}</div>
    </details>
  </fieldset>`;
}

export function occluderChoice(
  store: Store,
  occluders: Occluder[],
  chosen: string,
): TemplateResult {
  return html`<label class="field">
    <b>Cover with</b>
    <select @change=${onValue((occluder) => choose(store, { occluder }))}>
      ${occluders.map(({ name, title }) => option(name, title, chosen))}
    </select>
  </label>`;
}

const AXES = { grid: "Outliers", completion: "Missing entries" };

/** For the phase diagrams alone. */
export function axisChoice(store: Store): unknown {
  const chosen = store.state.measure.experiment ?? "";
  if (!(chosen in AXES)) return nothing;
  const choice = ([experiment, label]: [string, string]): TemplateResult =>
    chip(label, experiment === chosen, () => choose(store, { experiment }));
  return html`<div class="field" role="group" aria-label="Upright axis">
    <b>Upright axis</b>
    <div class="row">${Object.entries(AXES).map(choice)}</div>
    <p class="note">Choose a cell to open its matrix in Recover.</p>
  </div>`;
}

export function experimentChoice(store: Store, experiments: RecoveryExperiment[]): TemplateResult {
  const chosen = store.state.measure.experiment ?? "";
  return html`<label class="field">
    <b>Experiment</b>
    <select @change=${onValue((name) => choose(store, { experiment: name || null }))}>
      <optgroup label="Recognise">${option("", "Accuracy under cover", chosen)}</optgroup>
      <optgroup label="Recover">
        ${experiments.map(({ name, title }) => option(name, title, chosen))}
      </optgroup>
    </select>
  </label>`;
}
