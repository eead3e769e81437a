import type { LabelledPicture } from "../api/core.js";
import type { Job } from "./jobs.js";
import type { Answer, Count, RequestOf } from "./protocol.js";
import { isRight, underTrial, type Trial } from "./trial.js";
import { Workspace } from "./workspace.js";

export interface LessonChannels {
  /** An answer for each of the trial's methods. */
  example: { request: { probe: LabelledPicture; trial: Trial }; reply: Answer[] };
  /** For each method, how many of the probes that are done it got right. */
  rate: {
    request: { probes: LabelledPicture[]; trial: Trial };
    reply: Count & { right: number[] };
  };
}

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
  trial: Trial,
  workspace: Workspace,
): Generator<number | undefined, Answer[], void> {
  const { picture } = underTrial(image, trial);
  const answers: Answer[] = [];
  for (const options of trial.methods) {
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

export function* example(
  { probe, trial }: RequestOf<"example">,
  workspace: Workspace,
): Job<"example"> {
  const strange = trial.stranger ? without(probe.label, workspace) : undefined;
  try {
    yield yield* solve(probe, trial, strange ?? workspace);
  } finally {
    strange?.dispose();
  }
}

export function* rate({ probes, trial }: RequestOf<"rate">, workspace: Workspace): Job<"rate"> {
  const total = probes.length;
  // Only a stranger is marked on `confident`.
  const methods = trial.methods.map((options) => ({ ...options, verify: trial.stranger }));
  let right = trial.methods.map(() => 0);
  let due = performance.now() + REPORT_MS;
  let strange: Workspace | undefined;
  try {
    for (const [index, probe] of probes.entries()) {
      if (trial.stranger && probe.label !== probes[index - 1]?.label) {
        strange?.dispose();
        strange = without(probe.label, workspace);
      }
      const answers = yield* solve(probe, { ...trial, methods }, strange ?? workspace);
      right = answers.map((answer, at) => (right[at] ?? 0) + +isRight(answer, probe.label, trial));
      if (index + 1 < total && performance.now() < due) continue;
      due = performance.now() + REPORT_MS;
      yield { done: index + 1, total, right };
    }
  } finally {
    strange?.dispose();
  }
}
