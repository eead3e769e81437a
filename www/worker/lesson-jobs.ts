import { norms, shuffle, singularValues, type Pieces } from "../api/core.js";
import type { Answer, Job, RequestOf, SolvedExample } from "./protocol.js";
import { treated } from "./treatment.js";
import { Workspace } from "./workspace.js";

function errorOf(answer: Answer | undefined, shuffling?: [Pieces, number]): SolvedExample["error"] {
  if (!answer || answer.status === "diverged") return undefined;
  const picture = shuffling ? shuffle(answer.residual, ...shuffling) : answer.residual;
  return {
    picture,
    singularValues: singularValues(picture),
    before: norms(answer.residual),
    after: norms(picture),
  };
}

export function* example(
  { probe, treatment, shuffling }: RequestOf<"example">,
  workspace: Workspace,
): Job<"example"> {
  const { picture } = treated(probe.image, treatment);
  const others = treatment.stranger ? workspace.gallery.others(probe.label) : undefined;
  const asked = others ? new Workspace(() => others) : workspace;
  const answers: Answer[] = [];
  try {
    for (const options of treatment.methods) {
      const solver = yield* asked.start(picture, options);
      try {
        while (solver.step()) yield;
        answers.push(solver.result());
      } finally {
        solver.dispose();
      }
    }
    yield { answers, error: errorOf(answers.at(-1), shuffling) };
  } finally {
    others?.dispose();
  }
}
