/** How an answer is put into words. */
import { html, type TemplateResult } from "lit";
import type { Painting } from "../../api/core.js";
import type { Answer } from "../../worker/protocol.js";
import { ending } from "../ending.js";
import { icon } from "../icons.js";

export type Outcome = "right" | "wrong" | "unsure" | "named";

/** What is left beyond this share is a sliver at the edge. */
const ALL_COVERED = 0.97;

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

/** Whether there is nothing to base a guess on. */
export function isVoid(answer: Answer): boolean {
  return !answer.hasEvidence;
}

/** A classifier cannot tell a textured cover from a stranger, but the page knows what was painted. */
export function underPaint(answer: Answer, { covered }: Painting): Answer {
  return covered >= ALL_COVERED && !answer.confident ? { ...answer, hasEvidence: false } : answer;
}

/** Why a void answer offers no guess. */
export function noGuess(answer: Answer): string {
  if (answer.check?.test === "fit") return fullEnding(answer);
  if (answer.check?.test === "tie") return "The best scores tie, so there is no guess";
  return "The face is covered, so there is nothing to go on";
}

export function endedBadly(answer: Answer): boolean {
  return answer.status === "iteration-limit" || answer.status === "diverged";
}

export function fullEnding(answer: Answer): string {
  const empty = answer.status !== "running" && isEmpty(answer);
  return ending(answer) + (empty ? ", with every coefficient zero" : "");
}
