/** What the steps on low-rank recovery share. */
import { html, type TemplateResult } from "lit";
import type { Mark } from "../../../../api/core.js";
import type { SolvedExercise } from "../../../../worker/exercise.js";
import { relative } from "../../../core/words.js";
import { note } from "../../../widgets/controls.js";
import { photo, residual } from "../../../widgets/picture.js";
import { figure } from "./figures.js";
import { name, norm, op } from "./maths.js";

/** Under this error, a picture has come back to the last grey level. */
const EXACT = 1e-3;

export const ROBUST_PCA = [norm("∗", "L"), op("+"), name("λ"), norm("1", "S")];
export const SPLIT = [name("D"), op("="), name("L"), op("+"), name("S")];

export function snow(share: number, top = 0, bottom = 1): Mark[] {
  return [{ kind: "noise", from: [0, top], to: [1, bottom], share, seed: 1 }];
}

export function given(solved: SolvedExercise | undefined, words: string): TemplateResult {
  return figure("Damaged, D", [photo(solved?.damaged, "Damaged"), note(words)], "coarse");
}

export function recovered(
  solved: SolvedExercise | undefined,
  title: string,
  at = 0,
): TemplateResult {
  const split = solved?.splits[at];
  const error = split && (split.error < EXACT ? "Exact" : `Error ${relative(split.error)}`);
  return figure(
    title,
    html`${photo(split?.lowRank, title)}
      <p class="finding" role="status">
        <span class="spoken">${title}:</span>
        <b>${error ?? "Solving…"}</b>${split && `, rank ${split.rank}`}
      </p>`,
    "coarse",
  );
}

export function removed(solved: SolvedExercise | undefined): TemplateResult {
  return figure(
    "Taken for damage, S",
    residual(solved?.splits[0]?.sparse, "Taken for damage"),
    "coarse",
  );
}
