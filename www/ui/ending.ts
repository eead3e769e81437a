/** How a solver's end is put into words. */
import type { Answer } from "../worker/protocol.js";
import { steps } from "./format.js";

export type Standing = Pick<Answer, "status" | "iterations">;

export function isDirect({ status, iterations }: Standing): boolean {
  return status === "converged" && iterations <= 1;
}

export function ending(answer: Standing): string {
  const count = steps(answer.iterations);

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
