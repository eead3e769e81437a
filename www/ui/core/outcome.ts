/** How an answer is put into words. */
import type { Painting } from "../../api/core.js";
import type { Answer } from "../../worker/protocol.js";
import { counted } from "./words.js";

export type Outcome = "right" | "wrong" | "unsure" | "named";

/** What is left beyond this share is a sliver at the edge. */
const ALL_COVERED = 0.97;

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

function isEmpty({ coefficients }: Answer): boolean {
  return coefficients.every((coefficient) => coefficient === 0);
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

export function endedBadly(answer: Standing): boolean {
  return answer.status === "iteration-limit" || answer.status === "diverged";
}

export function fullEnding(answer: Answer): string {
  const empty = answer.status !== "running" && isEmpty(answer);
  return ending(answer) + (empty ? ", with every coefficient zero" : "");
}

export type Standing = Pick<Answer, "status" | "iterations">;

export function isDirect({ status, iterations }: Standing): boolean {
  return status === "converged" && iterations <= 1;
}

export function ending(answer: Standing): string {
  const count = counted(answer.iterations, "step");

  switch (answer.status) {
    case "running":
      return "Solving…";
    case "converged":
      return isDirect(answer) ? "Solved in one step" : `Converged in ${count}`;
    case "iteration-limit":
      return `Not converged after ${count}`;
    case "diverged":
      return `Diverged after ${count}`;
  }
}
