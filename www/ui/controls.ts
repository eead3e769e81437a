import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon, type IconName } from "./icons.js";
import type { Pace } from "./store.js";

export interface Slider {
  label: TemplateResult | string;
  /** The value in words, shown beside the label and read aloud. */
  text: string;
  min: number;
  max: number;
  step: number;
  value: number;
  disabled?: boolean;
  set: (value: number, pace: Pace) => void;
}

export function slider(spec: Slider): TemplateResult {
  const { label, text, min, max, step, value, disabled = false, set } = spec;
  const report = (pace: Pace) => (event: Event) =>
    set((event.target as HTMLInputElement).valueAsNumber, pace);
  const filled = max > min ? (100 * (value - min)) / (max - min) : 100;
  return html`<label class="slider">
    <span>${label}</span>
    <span class="value" aria-hidden="true">${text}</span>
    <input
      type="range"
      min=${min}
      max=${max}
      step=${step}
      .value=${live(String(value))}
      .style=${`--filled: ${filled}%`}
      ?disabled=${disabled}
      aria-valuetext=${text}
      @input=${report("moving")}
      @change=${report("resting")}
    />
  </label>`;
}

export function option(value: string, label: string, chosen: string): TemplateResult {
  return html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
}

export function onChoice(choose: (value: string) => void): (event: Event) => void {
  return (event) => choose((event.target as HTMLSelectElement).value);
}

export function menu(
  label: string,
  choices: [value: string, label: string][],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${onChoice(choose)}>
    ${choices.map(([value, words]) => option(value, words, chosen))}
  </select>`;
}

/** `aria-disabled`, unlike `disabled`, lets the button keep the focus when it runs out of use. */
export function iconButton(
  name: IconName,
  label: string,
  press: () => void,
  enabled = true,
): TemplateResult {
  return html`<button
    class="icon-button"
    aria-label=${label}
    title=${label}
    aria-disabled=${!enabled}
    @click=${() => enabled && press()}
  >
    ${icon(name)}
  </button>`;
}

export function disclosure(
  title: string,
  note: string,
  open: boolean,
  toggle: () => void,
): TemplateResult {
  return html`<h2>
    <button class="disclosure" aria-expanded=${open} @click=${toggle}>
      ${icon("chevron")} ${title} <span class="note">${note}</span>
    </button>
  </h2>`;
}
