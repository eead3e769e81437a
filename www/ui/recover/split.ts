/** How a picture's split into L and S is shown. */
import { html, type TemplateResult } from "lit";
import type { Method } from "../../api/core.js";
import type { Cause } from "../../worker/leftover.js";
import type { Separation } from "../../worker/protocol.js";
import { relative } from "../format.js";
import { formula } from "../method/formula.js";
import { caption } from "../picture/caption.js";
import { photo, residual, residualLegend } from "../picture/picture.js";
import type { Recoverer } from "./recoverer.js";
import { standing } from "./standing.js";

const CAUSES: Record<Cause, string> = {
  "too-much": "More than half is covered, so the marks are no longer the exception.",
  "whole-lines":
    "Some rows or columns are covered from end to end, so nothing tells what was there.",
  convex:
    "Robust PCA and its kin find it cheaper to keep a solid mark in L than to pay for each of its pixels.",
  "low-rank-mark":
    "They follow the rows and columns, so they have a low rank themselves and pass for part of the picture.",
};

/** Why the marks did not come off, if they did not. */
export function leftoverWords(found: Separation | undefined): string {
  if (!found?.leftover) return "";
  const fallback = found.usedRpca ? " Schatten found no clear split, and gave robust PCA's." : "";
  return `Some of the marks stayed.${fallback} ${CAUSES[found.leftover]}`;
}

export function separationOf({ separating }: Recoverer, { name }: Method): Separation | undefined {
  const index = separating?.request.methods.findIndex(({ method }) => method === name);
  return separating?.found?.separations[index ?? -1];
}

/** Damaged = low rank + sparse, by the main method. */
export function splitEquation(recoverer: Recoverer, easel: TemplateResult): TemplateResult {
  const found = separationOf(recoverer, recoverer.method);
  const before = recoverer.separating?.found?.before;
  return html`<section class="equation" aria-label="The picture as low rank plus damage">
    ${easel}
    <span class="operator equals" aria-hidden="true">=</span>
    <figure class="reconstruction answer" part="recovered">
      ${caption("Recovered", "L", found && `rank ${found.rank}`)}
      ${photo(found?.lowRank, "Recovered")}
      <p class="status ${found?.leftover ? "warning" : ""}">
        ${found && before && `Error ${relative(found.error)}, from ${relative(before.error)}`}
      </p>
    </figure>
    <span class="operator plus" aria-hidden="true">+</span>
    <figure class="residual answer" part="residual">
      ${caption("Damage", "S")} ${residual(found?.sparse, "Damage")} ${residualLegend()}
    </figure>
  </section>`;
}

function methodCard(recoverer: Recoverer, method: Method): TemplateResult {
  const { name, short, title } = method;
  const found = separationOf(recoverer, method);
  return html`<li class="card" data-method=${name}>
    <div class="parts answer">
      ${photo(found?.lowRank, `Recovered by ${short}`)}
      ${residual(found?.sparse, `Damage found by ${short}`)}
    </div>
    <div>
      <h3>
        <button
          title=${title}
          aria-pressed=${method === recoverer.method}
          @click=${() => recoverer.chooseMethod(name)}
        >
          ${short}
        </button>
      </h3>
      <p class="objective">${formula(method.formula)}</p>
      <dl class="answer">
        <dt title="How far L is from the undamaged picture, relative to its size">Error</dt>
        <dd class="error">${found ? relative(found.error) : "–"}</dd>
        <dt>Rank</dt>
        <dd class="rank">${found?.rank ?? "–"}</dd>
      </dl>
      ${standing(found)}
    </div>
  </li>`;
}

export function methodCards(recoverer: Recoverer): TemplateResult {
  return html`<ul class="method-cards" part="compare" aria-label="Methods side by side">
    ${recoverer.methods.map((method) => methodCard(recoverer, method))}
  </ul>`;
}
