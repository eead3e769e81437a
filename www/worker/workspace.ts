import type { Gallery, Solver } from "../api/core.js";
import type { Channel } from "./protocol.js";

type Key = string | number | undefined;

/** What one element's jobs work on, and the solvers that they hand on to the next job. */
export class Workspace {
  private readonly kept = new Map<Channel, { key: Key; solver: Solver }>();

  constructor(readonly gallery: Gallery) {}

  recall(channel: Channel, key: Key): Solver | undefined {
    const kept = this.kept.get(channel);
    return kept && kept.key === key ? kept.solver : undefined;
  }

  /** Takes ownership of `solver`, and frees the channel's previous one. */
  keep(channel: Channel, key: Key, solver: Solver): Solver {
    this.kept.get(channel)?.solver.dispose();
    this.kept.set(channel, { key, solver });
    return solver;
  }

  dispose(): void {
    for (const { solver } of this.kept.values()) solver.dispose();
    this.kept.clear();
  }
}
