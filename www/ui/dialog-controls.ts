/** The controls of "Your pictures" and "Share". Their styles apply only inside those dialogs. */
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon, type IconName } from "./icons.js";

export function button(label: string, press: () => void, symbol?: IconName): TemplateResult {
  return html`<button class="button" @click=${press}>${symbol && icon(symbol)}${label}</button>`;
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
