import { samplePictures } from "../../api/core.js";
import type { SolverClient } from "../../worker/client.js";
import type { Catalogue } from "../catalogue.js";
import { Painter } from "../paint/painter.js";
import type { Pace, Store } from "../store.js";
import { Inspection } from "../why/inspection.js";
import { Player } from "../why/player.js";
import { Comparison } from "./comparison.js";
import { MainSolve, type Solution } from "./main-solve.js";
import { pose, type Question } from "./question.js";

/** A pointer that is held still for this long counts as resting. */
const REST_MS = 150;
/** With fewer pictures, a progress bar would only flicker. */
const SLOW_TO_PREPARE = 600;

export interface RecogniserHost {
  requestUpdate(): void;
  announce(solution: Solution): void;
}

/** Keeps the Recognise view's answers in step with the state. */
export class Recogniser {
  question: Question;
  solution?: Solution;
  failure?: string;
  /** While a large gallery is being made ready for the method, the share that is. */
  prepared?: number;
  /** False from the start of a drag to its end, pauses included. */
  resting = true;
  readonly comparison: Comparison;
  readonly inspection: Inspection;
  readonly player: Player;
  private readonly mainSolve: MainSolve;
  private readonly painter: Painter;
  private restTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly catalogue: Catalogue,
    readonly store: Store,
    client: SolverClient,
    host: RecogniserHost,
  ) {
    const changed = (): void => host.requestUpdate();
    this.comparison = new Comparison(client, changed);
    this.inspection = new Inspection(client, changed);
    this.player = new Player(store, () => this.inspection.trace.length);
    this.mainSolve = new MainSolve(client, {
      solved: (solution) => {
        this.solution = solution;
        this.failure = this.prepared = undefined;
        changed();
        host.announce(solution);
      },
      preparing: (share) => {
        if (catalogue.atoms.length < SLOW_TO_PREPARE) return;
        this.prepared = share;
        changed();
      },
      failed: (reason) => {
        this.solution = this.prepared = undefined;
        this.failure = reason;
        changed();
      },
    });
    let photo = catalogue.occluder;
    // Photo marks outlive the user's picture, and then show a sample.
    this.painter = new Painter(() => (photo ??= samplePictures()[0]?.image));
    this.question = pose(catalogue, store.state, this.painter);
    this.settle();
  }

  /** Whether the solution on show is the final one for the present state. */
  get settled(): boolean {
    return this.solution?.question === this.question && this.solution.settled;
  }

  get comparedMethods(): string[] {
    const { compare, method, hide } = this.store.state;
    return hide.includes("compare") ? [] : compare.filter((name) => name !== method);
  }

  follow(pace: Pace): void {
    this.resting = pace === "resting";
    const previous = this.question;
    this.question = pose(this.catalogue, this.store.state, this.painter, previous);
    if (this.question !== previous) {
      this.inspection.cancel();
      if (this.question.painting !== previous.painting) this.comparison.cancel();
    }
    clearTimeout(this.restTimer);
    if (this.resting) return this.settle();
    this.mainSolve.draft(this.question);
    this.restTimer = setTimeout(() => this.settle(), REST_MS);
  }

  dispose(): void {
    clearTimeout(this.restTimer);
    this.player.stop();
  }

  /** Side work waits for a rest, so that it never competes with the brush. */
  private settle(): void {
    const { whyOpen, step } = this.store.state;
    this.mainSolve.settle(this.question);
    this.comparison.settle(this.question, this.comparedMethods);
    if (whyOpen) return this.inspection.settle(this.question, step);
    this.inspection.cancel();
    this.player.stop();
  }
}
