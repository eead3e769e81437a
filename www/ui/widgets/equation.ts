import { html, type TemplateResult } from "lit";
import type { Picture } from "../../api/core.js";
import type { Palette } from "../../api/pictures.js";
import { GREY, SIGNED } from "../core/palettes.js";
import type { PartName } from "../core/state/parts.js";
import { formula } from "./formula.js";
import { canvas, residualLegend } from "./picture.js";

/** A picture that can be painted on, as the sum of two others. */
export interface Equation {
  label: string;
  given: TemplateResult;
  fit: { title: string; notation: string; aside?: string; part: PartName; picture?: Picture };
  /** What stands under the fit. */
  status: { words?: string; isWarning: boolean };
  rest: { title: string; notation: string; picture?: Picture };
  /** Of the fit and of the rest, if they are not in grey levels. */
  palettes?: [Palette, Palette];
  extra?: unknown;
}

export function caption(words: string, notation: string, aside?: string): TemplateResult {
  return html`<figcaption>
    <b>${words}</b> ${formula(notation)} ${aside && html`<span class="aside">${aside}</span>`}
  </figcaption>`;
}

export function equation(spec: Equation): TemplateResult {
  const { label, given, fit, status, rest, extra, palettes = [GREY, SIGNED] } = spec;
  return html`<section class="equation" aria-label=${label}>
    ${given}
    <span class="operator equals" aria-hidden="true">=</span>
    <figure class="reconstruction answer" part=${fit.part}>
      ${caption(fit.title, fit.notation, fit.aside)} ${canvas(fit.picture, palettes[0], fit.title)}
      <p class="status ${status.isWarning ? "warning" : ""}">${status.words}</p>
    </figure>
    <span class="operator plus" aria-hidden="true">+</span>
    <figure class="residual answer" part="residual">
      ${caption(rest.title, rest.notation)} ${canvas(rest.picture, palettes[1], rest.title)}
      ${residualLegend(palettes[1].high)}
    </figure>
    ${extra}
  </section>`;
}
