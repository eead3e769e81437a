/** How an answer is put into words. */
import { html, type TemplateResult } from "lit";
import type { Answer } from "../../worker/protocol.js";
import { ending } from "../ending.js";
import { icon } from "../icons.js";

export type Outcome = "right" | "wrong" | "unsure" | "named";

const WORDS: Record<Outcome, string> = {
  right: "Right",
  wrong: "Wrong",
  unsure: "Can’t tell",
  named: "A match",
};

export function outcomeOf({ confident, label }: Answer, truth?: string): Outcome {
  if (!confident) return "unsure";
  if (truth === undefined) return "named";
  return label === truth ? "right" : "wrong";
}

export function bestGuess(label: string, truth?: string): string {
  if (truth === undefined) return `Its best guess is ${label}`;
  return label === truth
    ? `Its best guess, ${label}, is right`
    : `Its best guess is ${label}, but this is ${truth}`;
}

/** An icon and a word, so that nothing rests on colour. */
export function badge(outcome: Outcome, words = WORDS[outcome]): TemplateResult {
  return html`<span class="badge ${outcome}"
    >${icon(outcome === "named" ? "chevron" : outcome)}${words}</span
  >`;
}

function isEmpty({ coefficients }: Answer): boolean {
  return coefficients.every((coefficient) => coefficient === 0);
}

/** Whether the solver ended with nothing to base a guess on. */
export function isVoid(answer: Answer): boolean {
  return answer.status === "diverged" || isEmpty(answer);
}

export function endedBadly(answer: Answer): boolean {
  return answer.status === "iteration-limit" || answer.status === "diverged";
}

export function fullEnding(answer: Answer): string {
  const empty = answer.status !== "running" && isEmpty(answer);
  return ending(answer) + (empty ? ", with every coefficient zero" : "");
}
