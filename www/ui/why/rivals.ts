import { html, nothing, type TemplateResult } from "lit";
import type { Explanation } from "../../api/core.js";
import { measured } from "../format.js";
import { formula } from "../method/formula.js";
import { ruleFormula } from "../method/options.js";
import { brightened, residual, residualLegend } from "../picture/picture.js";
import { isVoid } from "../recognise/outcome.js";
import type { Snapshot } from "./inspection.js";

const PLACES = ["Winner", "Runner-up"];

function rival(entry: Explanation["classes"][number], place: number): TemplateResult {
  const { label, score, reconstruction } = entry;
  return html`<figure class="rival">
    <figcaption>
      <span class="note">${PLACES[place]}</span><b>${label}</b>
      <span class="note">Score ${measured(score)}</span>
    </figcaption>
    ${brightened(reconstruction, `${label}’s part of the reconstruction, brightened`)}
    ${residual(entry.residual, `What ${label} leaves unexplained`)}
  </figure>`;
}

/** The two per-person residuals that decide the verdict. */
export function rivals({ question, answer, explanation }: Snapshot): TemplateResult {
  const rule = ruleFormula(question.method, question.askedBy.parameters);
  return html`<section class="evidence">
    <h3>What each person leaves unexplained</h3>
    <p class="note">
      ${question.method.lowestWins ? html`Keep one person’s photos. The paler the rest, the closer the fit${rule ? html`: ${formula(rule)}` : nothing}` : "Drawn after the decision. The votes, shown below, are what decided it"}
    </p>
    <div class="rivals ${isVoid(answer) ? "void" : ""}">
      <p class="rival note columns"><span>Their part, brightened</span><span>What is left</span></p>
      ${explanation.classes.slice(0, PLACES.length).map(rival)} ${residualLegend()}
      ${isVoid(answer) ? html`<p class="empty">There is nobody to choose</p>` : nothing}
    </div>
  </section>`;
}
