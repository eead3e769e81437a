import type { LabelledPicture, Painting } from "../../api/core.js";
import type { SolverClient } from "../../worker/client.js";
import type { Answer, ReplyOf } from "../../worker/protocol.js";
import { underTrial, type Trial } from "../../worker/trial.js";
import { Run } from "../run/run.js";
import type { Pace } from "../store.js";

/** A control that is held still for this long counts as resting. */
const REST_MS = 200;
const RATES_KEPT = 50;

/** One face under a trial. */
export interface Example {
  probe: LabelledPicture;
  trial: Trial;
  /** Equal for equal trials. */
  key: string;
  painting: Painting;
}

export interface Solved {
  example: Example;
  answers: Answer[];
}

/** Keeps a step's example, and its rate over all the probes, in step with the state. */
export class Findings {
  example?: Example;
  /** It stays on show until the next example's is ready. */
  solved?: Solved;
  private exampleFailure?: string;
  private isSolving = false;
  private run?: Run<"rate">;
  private readonly rates = new Map<string, ReplyOf<"rate">>();
  private restTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly probes: LabelledPicture[],
    private readonly client: SolverClient,
    private readonly changed: () => void,
  ) {}

  /** As far as it has been counted. */
  get rate(): ReplyOf<"rate"> | undefined {
    return this.rates.get(this.example?.key ?? "") ?? this.run?.found;
  }

  get settled(): boolean {
    return this.solved?.example === this.example && this.rate?.done === this.probes.length;
  }

  get failure(): string | undefined {
    return this.exampleFailure ?? this.run?.failure;
  }

  follow(probe: LabelledPicture, trial: Trial, pace: Pace): void {
    const key = JSON.stringify(trial);
    if (key !== this.example?.key) this.stopCounting();
    if (key !== this.example?.key || probe !== this.example.probe) {
      this.example = { probe, trial, key, painting: underTrial(probe.image, trial) };
      this.solve();
    }
    clearTimeout(this.restTimer);
    if (pace === "resting") this.count(trial, key);
    else this.restTimer = setTimeout(() => this.count(trial, key), REST_MS);
  }

  /** Forgets the example, and stops all work on it. */
  clear(): void {
    if (this.isSolving) this.client.cancel("example");
    this.stopCounting();
    this.isSolving = false;
    this.example = this.solved = this.exampleFailure = undefined;
  }

  /** A solve is left to finish, or a quick hand would never get an answer. */
  private solve(): void {
    const { example } = this;
    if (!example || this.isSolving) return;
    this.isSolving = true;
    const end = (solved?: Solved, failure?: string): void => {
      [this.isSolving, this.solved, this.exampleFailure] = [false, solved, failure];
      if (this.example !== example) this.solve();
      this.changed();
    };
    this.client.request(
      "example",
      { probe: example.probe, trial: example.trial },
      { reply: (answers) => end({ example, answers }), failed: (reason) => end(undefined, reason) },
    );
  }

  private count(trial: Trial, key: string): void {
    if (this.run || this.rates.has(key)) return;
    const run = new Run("rate", { probes: this.probes, trial }, this.client, () => {
      if (run.status === "finished" && run.found) {
        if (this.rates.size >= RATES_KEPT) this.rates.clear();
        this.rates.set(key, run.found);
      }
      this.changed();
    });
    this.run = run;
  }

  private stopCounting(): void {
    clearTimeout(this.restTimer);
    this.run?.cancel();
    this.run = undefined;
  }
}
