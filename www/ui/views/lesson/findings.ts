import type { LabelledPicture, Painting } from "../../../api/core.js";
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
    this.solving = new Task(host, builtInClient, "example", ({ probe, treatment, shuffling }) => ({
      probe,
      treatment,
      shuffling,
    }));
    this.counting = new Run(host, builtInClient, "rate");
    this.counting.onReply = (rate, { treatment }) => {
      if (this.rates.size >= RATES_KEPT) this.rates.clear();
      if (rate.done === rate.total) this.rates.set(JSON.stringify(treatment), rate);
    };
  }

  /** As far as it has been counted. */
  get rate(): ReplyOf<"rate"> | undefined {
    return this.rates.get(JSON.stringify(this.example?.treatment)) ?? this.counting.reply;
  }

  get settled(): boolean {
    return this.solving.answered === this.example && this.rate?.done === this.probes.length;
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
      probe !== this.example?.probe ||
      !isSame(shuffling, this.example.shuffling)
    ) {
      this.example = { ...request, painting: treated(probe.image, treatment) };
      this.solving.askNext(this.example);
    }
    if (pace !== "moving" && !this.rate && !this.counting.asked)
      this.counting.start({ probes: this.probes, treatment });
  }

  /** Forgets the example, and stops all work on it. */
  clear(): void {
    this.solving.clear();
    this.counting.clear();
    this.example = undefined;
  }
}
