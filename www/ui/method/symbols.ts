import { html, nothing, type TemplateResult } from "lit";
import type { Method } from "../../api/core.js";
import { scripted } from "./formula.js";

/** For formulas whose symbols stand neither over a picture nor beside a slider. */
const MEANINGS: Record<string, string> = {
  lga: "a_{wc} is how well window w agrees with person c. μ_{w}, σ_{w} and b_{w} are the mean, deviation and best of that over all people, and (·)_{+} keeps what is above zero.",
};

export function symbols({ name }: Method): TemplateResult | typeof nothing {
  const meaning = MEANINGS[name];
  return meaning ? html`<p class="note">${scripted(meaning)}</p>` : nothing;
}
