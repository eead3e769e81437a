import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Outcome } from "../core/outcome.js";
import type { Pace, Slice } from "../core/slice.js";
import { icon, type IconName } from "./icons.js";

export interface Slider {
  label: TemplateResult | string;
  /** For the value, which is shown beside the label and read aloud. */
  inWords?: (value: number) => string;
  min: number;
  max: number;
  step?: number;
  value: number;
  disabled?: boolean;
  set: (value: number, pace: Pace) => void;
}

export function slider(spec: Slider): TemplateResult {
  const { label, inWords = String, min, max, step = 1, value, disabled = false, set } = spec;
  const text = inWords(value);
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

/** A slider for one number of a slice. */
export function sliderFor<Key extends string>(
  slice: Slice<Record<Key, number>>,
  key: Key,
  spec: Omit<Slider, "value" | "set">,
): TemplateResult {
  const set: Slider["set"] = (value, pace) =>
    slice.update({ [key]: value } as Record<Key, number>, pace);
  return slider({ ...spec, value: slice.state[key], set });
}

export function option(value: string, label: string, chosen: string): TemplateResult {
  return html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
}

export function onValue(choose: (value: string) => void): (event: Event) => void {
  return (event) => choose((event.target as HTMLSelectElement).value);
}

export function menu(
  label: string,
  choices: [value: string, label: string][],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${onValue(choose)}>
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

export function button(label: string, press: () => void, symbol?: IconName): TemplateResult {
  return html`<button class="button" @click=${press}>
    ${symbol && icon(symbol)}<span>${label}</span>
  </button>`;
}

/** Opens the browser's chooser, for one file of the kinds that it accepts. */
export function fileButton(
  label: string,
  accept: string,
  take: (file: File) => void,
): TemplateResult {
  const choose = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  const chosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  };
  return html`<button class="button" @click=${choose}>
      ${icon("folder")}<span>${label}</span>
    </button>
    <input type="file" hidden accept=${accept} @change=${chosen} />`;
}

export function mainButton(label: string, press: () => void, enabled = true): TemplateResult {
  return html`<button
    class="button main"
    aria-disabled=${!enabled}
    @click=${() => enabled && press()}
  >
    ${label}
  </button>`;
}

export function tick(label: string, on: boolean, set: (on: boolean) => void): TemplateResult {
  const change = (event: Event): void => set((event.target as HTMLInputElement).checked);
  return html`<label class="tick">
    <input type="checkbox" .checked=${live(on)} @change=${change} />${label}
  </label>`;
}

export function chip(label: string, pressed: boolean, press: () => void): TemplateResult {
  return html`<button class="chip" aria-pressed=${pressed} @click=${press}>${label}</button>`;
}

const OUTCOMES = { right: "Right", wrong: "Wrong", unsure: "Can’t tell", named: "A match" };

/** An icon and a word, so that nothing rests on colour. */
export function badge(outcome: Outcome, words = OUTCOMES[outcome]): TemplateResult {
  const symbol = icon(outcome === "named" ? "chevron" : outcome);
  return html`<span class="badge ${outcome}">${symbol}${words}</span>`;
}

export function note(words: unknown): TemplateResult {
  return html`<p class="note">${words}</p>`;
}

export function complaintBar(complaint: string, dismiss: () => void): TemplateResult {
  return html`<div class="complaint" role="alert">
    <p>${complaint}</p>
    ${iconButton("wrong", "Dismiss", dismiss)}
  </div>`;
}
