import { html, nothing, type TemplateResult } from "lit";
import { formula } from "../method/formula.js";

export function caption(words: string, notation: string, aside?: string): TemplateResult {
  return html`<figcaption>
    <b>${words}</b> ${formula(notation)}
    ${aside ? html`<span class="aside">${aside}</span>` : nothing}
  </figcaption>`;
}
