import { findFaces, type Progress } from "../api/core.js";
import { exercise } from "./exercise.js";
import { example } from "./lesson-jobs.js";
import { ARRAY_JOBS } from "./array-jobs.js";
import { experiment, score, testSet } from "./measure-jobs.js";
import { outlineOf } from "./outline.js";
import { PICTURE_JOBS } from "./picture-jobs.js";
import type { Channel, Job, OnFaces, RequestOf } from "./protocol.js";
import { cluster, cut, recover } from "./recover-jobs.js";
import type { Workspace } from "./workspace.js";

/** Leaves half of a 60 Hz frame for the decision rule and the messages. */
const DRAFT_MS = 8;

function* main({ probe, options, draft }: RequestOf<"main">, workspace: Workspace): Job<"main"> {
  const previous = draft ? workspace.recall("main", options.method) : undefined;
  const warm = previous?.status === "diverged" ? undefined : previous;
  const solver = yield* workspace.start(probe, options, warm);
  workspace.keep("main", options.method, solver);
  const deadline = draft ? performance.now() + DRAFT_MS : Infinity;
  while (solver.step() && performance.now() < deadline) yield;
  yield solver.result();
}

function* inspect(request: RequestOf<"inspect">, workspace: Workspace): Job<"inspect"> {
  const { probe, options, problemId } = request;
  const target = request.step ?? Infinity;
  let solver = workspace.recall("inspect", problemId);
  if (!solver || solver.progress().iteration > target) {
    solver = workspace.keep("inspect", problemId, yield* workspace.start(probe, options));
  }
  for (let step = solver.progress().iteration; step < target && solver.step(); step++) yield;
  const answer = solver.result();
  yield;
  yield { answer, explanation: solver.explain() };
}

function* trace({ probe, options }: RequestOf<"trace">, workspace: Workspace): Job<"trace"> {
  const solver = yield* workspace.start(probe, options);
  try {
    const steps: Progress[] = [];
    do {
      solver.step();
      steps.push(solver.progress());
      yield;
    } while (solver.status === "running");
    yield steps;
  } finally {
    solver.dispose();
  }
}

function* compare(request: RequestOf<"compare">, workspace: Workspace): Job<"compare"> {
  for (const [index, method] of request.methods.entries()) {
    const solver = yield* workspace.start(request.probe, { method });
    try {
      while (solver.step()) yield;
      yield { method, answer: solver.result(), done: index + 1, total: request.methods.length };
    } finally {
      solver.dispose();
    }
  }
}

function* restore({ probe, label }: RequestOf<"restore">, { gallery }: Workspace): Job<"restore"> {
  const { restored, cover } = gallery.restore(probe, label);
  yield { restored, outline: outlineOf(cover) };
}

function* follow(frame: RequestOf<"follow">, workspace: Workspace): Job<"follow"> {
  yield { face: workspace.follower.next(frame) };
}

function* hasFace(frames: RequestOf<"hasFace">): Job<"hasFace"> {
  yield { hasFace: frames.some((frame) => findFaces(frame).length > 0) };
}

const JOBS: { [C in Channel]: (request: RequestOf<C>, workspace: Workspace) => Job<C> } = {
  main,
  restore,
  follow,
  hasFace,
  exercise,
  inspect,
  trace,
  compare,
  recover,
  cluster,
  cut,
  experiment,
  example,
  rate: experiment,
  testSet,
  score,
  ...ARRAY_JOBS,
  ...PICTURE_JOBS,
};

export function startJob<C extends Channel>(
  channel: C,
  request: RequestOf<C>,
  workspace: Workspace,
): Job<C> {
  return JOBS[channel](request, workspace.on((request as OnFaces | null)?.faces));
}
