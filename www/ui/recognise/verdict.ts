import { html, nothing, type TemplateResult } from "lit";
import type { Picture, Score } from "../../api/core.js";
import type { Catalogue } from "../catalogue.js";
import { measured } from "../format.js";
import { photo } from "../picture/picture.js";
import { announcement } from "./announcement.js";
import type { Solution } from "./main-solve.js";
import { badge, bestGuess, isVoid, noGuess, outcomeOf } from "./outcome.js";
import type { Recogniser } from "./recogniser.js";

function portrait({ atoms }: Catalogue, label: string): Picture | undefined {
  return atoms.find((atom) => atom.label === label)?.image;
}

function headline(catalogue: Catalogue, { answer, question }: Solution): TemplateResult {
  const { label } = answer;
  const { truth } = question;
  if (isVoid(answer)) {
    return html`<div>
      <h2>Can’t tell</h2>
      <p class="warning">${noGuess(answer)}</p>
    </div>`;
  }
  const outcome = outcomeOf(answer, truth);
  const stranger = truth && !portrait(catalogue, truth) ? ", who is not in the gallery" : "";
  const detail = {
    right: badge("right"),
    named: html`<span>Only you know whether that is right</span>`,
    wrong: html`${badge("wrong")} <span>This is ${truth}${stranger}</span>`,
    unsure: html`${badge("unsure", "No clear match")}
      <span>${bestGuess(label, truth)}${stranger}</span>`,
  }[outcome];
  return html`<div class="portrait ${outcome}">
      ${photo(portrait(catalogue, label), `A photo of ${label}`)}
    </div>
    <div>
      <h2>${outcome === "unsure" ? "Can’t tell" : `It’s ${label}`}</h2>
      <p>${detail}</p>
    </div>`;
}

function ranking(catalogue: Catalogue, { answer, question }: Solution): TemplateResult {
  const longest = Math.max(...answer.scores.map(({ score }) => Math.abs(score))) || 1;
  const row = ({ label, score }: Score): TemplateResult =>
    html`<li>
      ${photo(portrait(catalogue, label), `A photo of ${label}`)}
      <span class="name">${label}</span>
      <span class="track"
        ><span .style=${`width: ${(100 * Math.abs(score)) / longest}%`}></span
      ></span>
      <span class="value">${measured(score)}</span>
    </li>`;
  return html`<div class="ranking" part="ranking">
    <h3>
      Closest people <span>${question.method.lowestWins ? "lowest" : "highest"} score wins</span>
    </h3>
    <ol>
      ${answer.scores.map(row)}
    </ol>
  </div>`;
}

function preparation(share: number): TemplateResult {
  return html`<label class="preparing">
    Getting the gallery ready for this method <progress value=${share}></progress>
  </label>`;
}

export function verdict(recogniser: Recogniser): TemplateResult {
  const { catalogue, solution, settled, failure, prepared } = recogniser;
  const waiting = failure
    ? html`<div>
        <h2>No answer</h2>
        <p class="warning">${failure}</p>
      </div>`
    : html`<p>Solving…</p>`;
  return html`<section class="verdict" aria-label="Verdict">
    <div class="headline" part="verdict" aria-busy=${!failure && !settled}>
      ${solution ? headline(catalogue, solution) : waiting}
    </div>
    ${announcement(recogniser)} ${prepared === undefined ? nothing : preparation(prepared)}
    ${solution && !isVoid(solution.answer) ? ranking(catalogue, solution) : nothing}
  </section>`;
}
