/** For those who cannot drag: one tap starts a mark and the next ends it. A link does not carry it. */
import { html, type TemplateResult } from "lit";
import { icon } from "../icons.js";
import type { Easel } from "./easel.js";

const tapped = new WeakSet<Easel>();

export function usesTwoTaps(easel: Easel): boolean {
  return tapped.has(easel);
}

export function twoTapsSwitch(easel: Easel): TemplateResult {
  const toggle = (): void => {
    if (!tapped.delete(easel)) tapped.add(easel);
    easel.update({});
  };
  return html`<button
    class="icon-button"
    aria-label="Two taps for a drag"
    title="Two taps for a drag: one starts a mark, the next ends it"
    aria-pressed=${usesTwoTaps(easel)}
    @click=${toggle}
  >
    ${icon("taps")}
  </button>`;
}
