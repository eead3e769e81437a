import { norms, shuffle, singularValues, type LabelledPicture, type Pieces } from "../api/core.js";
import type { Answer, Job, RequestOf, SolvedExample } from "./protocol.js";
import { isRight, treated, type Treatment } from "./treatment.js";
import { Workspace } from "./workspace.js";

const REPORT_MS = 150;
/** As behind a door. The fewer the rivals, the more often a stranger passes the check. */
const ENROLLED = 10;

function without(label: string, workspace: Workspace): Workspace {
  const people = workspace.gallery.labels.filter((other) => other !== label).slice(0, ENROLLED);
  const others = workspace.gallery.pictures().filter((atom) => people.includes(atom.label));
  return new Workspace(() => workspace.gallery, others);
}

function* solve(
  { image }: LabelledPicture,
  treatment: Treatment,
  workspace: Workspace,
): Generator<number | undefined, Answer[], void> {
  const { picture } = treated(image, treatment);
  const answers: Answer[] = [];
  for (const options of treatment.methods) {
    const solver = yield* workspace.start(picture, options);
    try {
      while (solver.step()) yield;
      answers.push(solver.result());
    } finally {
      solver.dispose();
    }
  }
  return answers;
}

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
  const strange = treatment.stranger ? without(probe.label, workspace) : undefined;
  try {
    const answers = yield* solve(probe, treatment, strange ?? workspace);
    yield { answers, error: errorOf(answers.at(-1), shuffling) };
  } finally {
    strange?.dispose();
  }
}

export function* rate({ probes, treatment }: RequestOf<"rate">, workspace: Workspace): Job<"rate"> {
  const total = probes.length;
  // Only a stranger is marked on `confident`.
  const methods = treatment.methods.map((options) => ({ ...options, verify: treatment.stranger }));
  let right = treatment.methods.map(() => 0);
  let due = performance.now() + REPORT_MS;
  let strange: Workspace | undefined;
  try {
    for (const [index, probe] of probes.entries()) {
      if (treatment.stranger && probe.label !== probes[index - 1]?.label) {
        strange?.dispose();
        strange = without(probe.label, workspace);
      }
      const answers = yield* solve(probe, { ...treatment, methods }, strange ?? workspace);
      right = answers.map(
        (answer, at) => (right[at] ?? 0) + +isRight(answer, probe.label, treatment),
      );
      if (index + 1 < total && performance.now() < due) continue;
      due = performance.now() + REPORT_MS;
      yield { done: index + 1, total, right };
    }
  } finally {
    strange?.dispose();
  }
}
