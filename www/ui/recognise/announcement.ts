import { html, noChange, type TemplateResult } from "lit";
import { percent } from "../format.js";
import type { Solution } from "./main-solve.js";
import { bestGuess, isVoid, noGuess, outcomeOf } from "./outcome.js";
import type { Recogniser } from "./recogniser.js";

function inWords({ answer, question }: Solution): string {
  const { label } = answer;
  const { truth, method, painting } = question;
  const verdict = {
    right: `It’s ${label}, which is right`,
    named: `It’s ${label}`,
    wrong: `It’s ${label}, which is wrong. This is ${truth}`,
    unsure: `Can’t tell. ${bestGuess(label, truth)}`,
  }[outcomeOf(answer, truth)];
  const said = isVoid(answer) ? `Can’t tell. ${noGuess(answer)}` : verdict;
  return `${method.short}, with ${percent(painting.covered)} covered: ${said}.`;
}

/** The verdict for a screen reader. It changes only once the user has let go and the answer is final. */
export function announcement({ failure, resting, settled, solution }: Recogniser): TemplateResult {
  const words = failure ? `No answer. ${failure}` : settled && solution && inWords(solution);
  return html`<p class="spoken" role="status">${resting && words ? words : noChange}</p>`;
}
