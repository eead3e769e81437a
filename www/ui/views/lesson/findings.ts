import type { LabelledPicture, MeasuredPoint, Painting } from "../../../api/core.js";
import type { ReplyOf, RequestOf } from "../../../worker/protocol.js";
import { treated } from "../../../worker/treatment.js";
import type { Pace } from "../../core/slice.js";
import { isSame } from "../../core/values.js";
import type { ViewContext } from "../../core/view.js";
import { Run, Task } from "../../core/worker/task.js";

const RATES_KEPT = 50;

/** One face under a step's treatment. */
export interface Example extends RequestOf<"example"> {
  painting: Painting;
}

/** Keeps a step's example, and its rate over all the probes, in step with the state. */
export class Findings {
  example?: Example;
  readonly solving: Task<"example", Example>;
  private readonly counting: Run<"rate">;
  private readonly rates = new Map<string, ReplyOf<"rate">>();
  private readonly probes: LabelledPicture[];

  constructor({ host, builtInClient, catalogue }: ViewContext) {
    this.probes = catalogue.builtIn.probes;
    this.solving = new Task(
      host,
      builtInClient,
      "example",
      ({ faces, probe, treatment, shuffling }) => ({
        faces,
        probe,
        treatment,
        shuffling,
      }),
    );
    this.counting = new Run(host, builtInClient, "rate");
    this.counting.onReply = (report) => {
      if (this.rates.size >= RATES_KEPT) this.rates.clear();
      if (report.done === report.total) this.rates.set(this.key, report);
    };
  }

  private get key(): string {
    return JSON.stringify(this.example?.treatment);
  }

  private get report(): ReplyOf<"rate"> | undefined {
    return this.rates.get(this.key) ?? this.counting.reply;
  }

  /** For each method, as far as it has been counted. */
  get counts(): MeasuredPoint[] {
    const chart = this.report?.charts[0];
    return chart?.kind === "lines" ? chart.series.flatMap(({ points }) => points) : [];
  }

  get settled(): boolean {
    const { report } = this;
    return this.solving.answered === this.example && !!report && report.done === report.total;
  }

  get failure(): string | undefined {
    return this.solving.failure ?? this.counting.failure;
  }

  follow(request: RequestOf<"example">, pace: Pace): void {
    const { probe, treatment, shuffling } = request;
    const isTreatedAlike = isSame(treatment, this.example?.treatment);
    if (!isTreatedAlike) this.counting.clear();
    if (
      !isTreatedAlike ||
      probe.image !== this.example?.probe.image ||
      !isSame(shuffling, this.example.shuffling)
    ) {
      this.example = { ...request, painting: treated(probe.image, treatment) };
      this.solving.askNext(this.example);
    }
    if (pace === "moving" || request.faces || this.report || this.counting.asked) return;
    const { methods, marks, shift, stranger: strangers } = treatment;
    this.counting.start({ probes: this.probes, options: { methods, marks, shift, strangers } });
  }

  /** Forgets the example, and stops all work on it. */
  clear(): void {
    this.solving.clear();
    this.counting.clear();
    this.example = undefined;
  }
}
