import type { LabelledPicture } from "../../api/core.js";
import type { SolverClient } from "../../worker/client.js";
import type { Tally } from "../../worker/protocol.js";

/** One measurement in the worker, and what it has found so far. A newer run replaces it. */
export class Run {
  tally?: Tally;
  status: "running" | "finished" | "cancelled" | "failed" = "running";
  failure?: string;

  constructor(
    readonly options: { methods: string[]; occluder: string },
    probes: LabelledPicture[],
    private readonly client: SolverClient,
    private readonly changed: () => void,
  ) {
    client.request(
      "measure",
      { probes, options },
      {
        reply: (tally) => {
          this.tally = tally;
          if (tally.done === tally.total) this.status = "finished";
          changed();
        },
        failed: (reason) => {
          this.status = "failed";
          this.failure = reason;
          changed();
        },
      },
    );
  }

  /** What was found stays. */
  cancel(): void {
    this.client.cancel("measure");
    this.status = "cancelled";
    this.changed();
  }
}
