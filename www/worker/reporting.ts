import type { Status } from "../api/core.js";
import type { Count } from "./protocol.js";

const REPORT_MS = 150;
/** Early steps change the most, so a watched solve is also reported whenever its steps grow by this. */
const GROWTH = 1.5;
/** The steps between two reports take at least this many times as long as a report does. */
const WORK_TO_REPORT = 6;

/** Steps to the end, with a report every so often and after the last step. */
export function* reporting<Report>(
  step: () => boolean,
  report: () => Report,
  isWatched = false,
): Generator<Report | undefined, void, void> {
  for (let [steps, more, cost] = [0, true, 0]; more;) {
    const dueTime = performance.now() + Math.max(REPORT_MS, WORK_TO_REPORT * cost);
    const dueSteps = isWatched && WORK_TO_REPORT * cost < REPORT_MS ? steps * GROWTH : Infinity;
    while ((more = step()) && ++steps < dueSteps && performance.now() < dueTime) yield;
    const start = performance.now();
    const made = report();
    cost = performance.now() - start;
    yield made;
  }
}

interface Steppable {
  readonly status: Status | "running";
  step(): boolean;
  dispose(): void;
}

/** Steps several solvers in turn, reports on them as they go, and disposes of them. */
export function* solvingInTurn<Solver extends Steppable, Report>(
  starts: (() => Solver)[],
  report: (solvers: Solver[]) => Report,
): Generator<(Report & Count) | undefined, void, void> {
  const solvers: Solver[] = [];
  try {
    for (const start of starts) {
      solvers.push(start());
      yield;
    }
    const running = [...solvers];
    const step = (): boolean => {
      const solver = running.shift();
      if (solver?.step()) running.push(solver);
      return running.length > 0;
    };
    const total = solvers.length;
    yield* reporting(
      step,
      () => ({ ...report(solvers), done: total - running.length, total }),
      true,
    );
  } finally {
    for (const solver of solvers) solver.dispose();
  }
}
