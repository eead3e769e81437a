import { html, noChange, nothing, type TemplateResult } from "lit";
import type { Picture, Score } from "../../../api/core.js";
import type { Faces } from "../../core/catalogue.js";
import { bestGuess, noGuess, outcomeOf } from "../../core/outcome.js";
import { distinct, percent } from "../../core/words.js";
import { badge } from "../../widgets/controls.js";
import { photo } from "../../widgets/picture.js";
import type { Recogniser, Solution } from "./recogniser.js";

/** With fewer pictures, a progress bar would only flicker. */
const SLOW_TO_PREPARE = 600;

function portrait({ atoms }: Faces, label: string): Picture | undefined {
  return atoms.find((atom) => atom.label === label)?.image;
}

function headline({ answer, question }: Solution): TemplateResult {
  const { label } = answer;
  const { truth } = question;
  if (!answer.hasEvidence) {
    return html`<div>
      <h2>Can’t tell</h2>
      <p class="warning">${noGuess(answer)}</p>
    </div>`;
  }
  const outcome = outcomeOf(answer, truth);
  const stranger = truth && !portrait(question.faces, truth) ? ", who is not in the gallery" : "";
  const detail = {
    right: badge("right"),
    named: html`<span>Only you know whether that is right</span>`,
    wrong: html`${badge("wrong")} <span>This is ${truth}${stranger}</span>`,
    unsure: html`${badge("unsure", "No clear match")}
      <span>${bestGuess(label, truth)}${stranger}</span>`,
  }[outcome];
  return html` <div>
    <h2>${outcome === "unsure" ? "Can’t tell" : html`It’s <span>${label}</span>`}</h2>
    <p>${detail}</p>
  </div>`;
}

function ranking({ answer, question }: Solution): TemplateResult {
  const longest = Math.max(...answer.scores.map(({ score }) => Math.abs(score))) || 1;
  const scores = distinct(answer.scores.map(({ score }) => score));
  const row = ({ label, score }: Score, place: number): TemplateResult =>
    html`<li>
      ${photo(portrait(question.faces, label), `A photo of ${label}`)}
      <span class="name">${label}</span>
      <span class="track"
        ><span .style=${`width: ${(100 * Math.abs(score)) / longest}%`}></span
      ></span>
      <span class="value">${scores[place]}</span>
    </li>`;
  return html`<div class="ranking answer" part="ranking">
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

export function verdict(
  recogniser: Recogniser,
  restored: TemplateResult,
  absence = "",
): TemplateResult {
  const {
    question,
    settled,
    main: { failure, prepared },
  } = recogniser;
  const solution = failure ? undefined : recogniser.solution;
  const isPreparing = prepared !== undefined && question.faces.atoms.length >= SLOW_TO_PREPARE;
  const waiting = failure
    ? html`<div>
        <h2>No answer</h2>
        <p class="warning">${failure}</p>
      </div>`
    : html`<p>Solving…</p>`;
  return html`<section class="verdict" aria-label="Verdict" data-absence=${absence}>
    ${restored}
    <div class="headline answer" part="verdict" aria-busy=${!failure && !settled}>
      ${solution ? headline(solution) : waiting}
    </div>
    ${announcement(recogniser)} ${isPreparing ? preparation(prepared) : nothing}
    ${solution && solution.answer.hasEvidence ? ranking(solution) : nothing}
  </section>`;
}

function inWords({ answer, question }: Solution): string {
  const { label } = answer;
  const { truth, method, painting } = question;
  const verdict = {
    right: `It’s ${label}, which is right`,
    named: `It’s ${label}`,
    wrong: `It’s ${label}, which is wrong. This is ${truth}`,
    unsure: `Can’t tell. ${bestGuess(label, truth)}`,
  }[outcomeOf(answer, truth)];
  const said = !answer.hasEvidence ? `Can’t tell. ${noGuess(answer)}` : verdict;
  return `${method.short}, with ${percent(painting.covered)} covered: ${said}.`;
}

/** The verdict for a screen reader. It changes only once the user has let go and the answer is final. */
function announcement({
  main: { failure },
  resting,
  settled,
  solution,
  source,
}: Recogniser): TemplateResult {
  const words = failure ? `No answer. ${failure}` : settled && solution && inWords(solution);
  // A moving face never settles, so only a change of name is spoken.
  const name = solution?.answer.confident ? solution.answer.label : "";
  const spoken = source?.isMoving ? name : resting && words ? words : noChange;
  return html`<p class="spoken" role="status">${spoken}</p>`;
}
