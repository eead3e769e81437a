import type { Status } from "../api/core.js";
import type { Count } from "./protocol.js";

const REPORT_MS = 120;
/** Early steps change the most, so a quick solve is also reported whenever its steps grow by this. */
const REPORT_GROWTH = 1.5;

interface Steppable {
  readonly status: Status | "running";
  step(): boolean;
  dispose(): void;
}

/** Steps several solvers in turn, reports on them as they go, and disposes of them. */
export function* abreast<Solver extends Steppable, Report>(
  starts: (() => Solver)[],
  report: (solvers: Solver[]) => Report,
): Generator<(Report & Count) | undefined, void, void> {
  const solvers: Solver[] = [];
  const running = (): Solver[] => solvers.filter(({ status }) => status === "running");
  try {
    for (const start of starts) {
      solvers.push(start());
      yield;
    }
    let rounds = 0;
    do {
      const [dueTime, dueRounds] = [performance.now() + REPORT_MS, rounds * REPORT_GROWTH];
      do {
        for (const solver of running()) {
          solver.step();
          yield;
        }
      } while (++rounds < dueRounds && performance.now() < dueTime && running().length > 0);
      yield { ...report(solvers), done: solvers.length - running().length, total: solvers.length };
    } while (running().length > 0);
  } finally {
    for (const solver of solvers) solver.dispose();
  }
}
