import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { disclosure } from "../controls.js";
import { methodSettings } from "../method/method-settings.js";
import type { Recogniser } from "../recognise/recogniser.js";
import { coefficients } from "./coefficients.js";
import { convergence } from "./convergence.js";
import { rivals } from "./rivals.js";
import { spectrum } from "./spectrum.js";

function evidence({ catalogue, inspection, player, question }: Recogniser): TemplateResult {
  const { snapshot, trace, failure } = inspection;
  if (failure) return html`<p class="notice warning">${failure}</p>`;
  if (!snapshot) return html`<p class="notice loading">Solving…</p>`;
  // Guarded, so that the charts cost nothing while the brush moves.
  return html`<div class="evidence-grid" aria-busy=${!inspection.answers(question)}>
    ${guard([snapshot], () => [rivals(snapshot), coefficients(snapshot, catalogue.atoms), spectrum(snapshot)])}
    ${guard([snapshot, trace, player.step, player.playing], () => convergence(snapshot, trace, player))}
  </div>`;
}

export function whyPanel(recogniser: Recogniser): TemplateResult {
  const { store, question } = recogniser;
  const { whyOpen } = store.state;
  return html`<section class="why card" part="why" aria-label="Why">
    ${disclosure("Why", "The evidence, the solver step by step, and every setting", whyOpen, () => store.update({ whyOpen: !whyOpen, step: null }))}
    ${whyOpen ? [evidence(recogniser), methodSettings(store, question.method)] : nothing}
  </section>`;
}
