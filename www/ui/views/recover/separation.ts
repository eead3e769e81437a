/** How a picture's split into L and S is shown. */
import { html, nothing, type TemplateResult } from "lit";
import type { Method } from "../../../api/core.js";
import type { Cause } from "../../../worker/leftover.js";
import type { Separation } from "../../../worker/protocol.js";
import { relative } from "../../core/words.js";
import { formula } from "../../widgets/formula.js";
import { canvas } from "../../widgets/picture.js";
import { standing } from "../../widgets/progress.js";
import { panelsOf } from "./panels.js";
import type { Recoverer } from "./recoverer.js";

const CAUSES: Record<Cause, string> = {
  "too-much": "More than half is covered, so the marks are no longer the exception.",
  "whole-lines":
    "Some rows or columns are covered from end to end, so nothing tells what was there.",
  squares: "Plain PCA squares its errors, so it would rather keep the marks than leave them out.",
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

function methodCard(recoverer: Recoverer, method: Method): TemplateResult {
  const { name, short, title } = method;
  const found = recoverer.separationOf(method);
  const { lowRank, sparse, palettes } = panelsOf(recoverer, found);
  const error = html`<dt title="How far L is from the undamaged picture, relative to its size">
      Error
    </dt>
    <dd class="error">${relative(found?.error ?? NaN)}</dd>`;
  return html`<li class="card" data-method=${name}>
    <div class="parts answer">
      ${canvas(lowRank, palettes[0], `Recovered by ${short}`)}
      ${canvas(sparse, palettes[1], `Damage found by ${short}`)}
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
        ${recoverer.subject.original ? error : nothing}
        <dt>Rank</dt>
        <dd class="rank">${found?.rank ?? "–"}</dd>
      </dl>
      ${standing(found)}
    </div>
  </li>`;
}

/** The weakest comes first, so that each mends the one before. */
export function methodCards(recoverer: Recoverer): TemplateResult {
  return html`<ul class="method-cards" part="compare" aria-label="Methods side by side">
    ${recoverer.methods.toReversed().map((method) => methodCard(recoverer, method))}
  </ul>`;
}
