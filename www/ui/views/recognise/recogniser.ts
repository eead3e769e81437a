import type { Method, Painting, Picture } from "../../../api/core.js";
import type { Answer, Problem, ReplyOf } from "../../../worker/protocol.js";
import { facesNamed, named, photoFor, probeAt } from "../../core/catalogue.js";
import type { Catalogue, Faces, Probe } from "../../core/catalogue.js";
import { optionsFor } from "../../core/options.js";
import { underPaint } from "../../core/outcome.js";
import { Painter } from "../../core/painter.js";
import { resultEvent } from "../../core/result-event.js";
import type { Pace } from "../../core/slice.js";
import type { ParameterValues } from "../../core/state/recover.js";
import { PROBLEM_KEYS, type LabState } from "../../core/state/state.js";
import type { Store } from "../../core/store.js";
import type { ViewContext } from "../../core/view.js";
import { Task } from "../../core/worker/task.js";
import { Replay } from "./replay.js";

/** The winner and its runners-up. */
const SCORES_SHOWN = 4;

/** What the state asks of the solver. An unchanged question keeps its identity. */
export interface Question {
  id: number;
  askedBy: LabState;
  faces: Faces;
  probe: Probe;
  unpainted: Picture;
  method: Method;
  painting: Painting;
  /** Only the painted pixels: the solver is never told where the marks are. */
  problem: Problem;
  /** Missing for a picture that nobody has named. */
  truth?: string;
}

export interface Solution {
  question: Question;
  answer: Answer;
}

export type Restored = ReplyOf<"restore"> & { question: Question; label: string };

/** A face that does not come from the state. Its client's own gallery is `faces`. */
export interface FaceSource {
  readonly faces: Faces;
  /** Its image changes. */
  readonly probe: Probe;
  readonly isMoving: boolean;
}

/** Keeps the Recognise view's answers in step with the state. */
export class Recogniser {
  question: Question;
  /** False from the start of a drag to its end, pauses included. */
  resting = true;
  solution?: Solution;
  /** Other methods' answers, at their defaults. Each stays on show until it is replaced. */
  readonly compared = new Map<string, Solution>();
  /** Quick, warm-started drafts during a drag, and a cold solve when it rests. */
  readonly main: Task<"main", { question: Question; draft: boolean }>;
  readonly comparison: Task<"compare", { question: Question; methods: string[] }>;
  /** For "Why": the cold solve's figures at every step, and its evidence at one. */
  readonly trace: Task<"trace", Question>;
  readonly inspection: Task<"inspect", { question: Question; step: number | null }>;
  private readonly restoring: Task<"restore", { question: Question; label: string }>;
  readonly replay: Replay;
  readonly catalogue: Catalogue;
  readonly store: Store;
  private readonly painter = new Painter();
  /** As each method was left. */
  private readonly tunings = new Map<string, ParameterValues>();

  constructor(
    { catalogue, store, client, host, element }: ViewContext,
    readonly source?: FaceSource,
  ) {
    [this.catalogue, this.store] = [catalogue, store];
    this.main = new Task(host, client, "main", ({ question, draft }) => ({
      ...question.problem,
      draft,
    }));
    this.main.onReply = (reply, { question, draft }) => {
      const answer = underPaint(reply, question.painting);
      this.solution = { question, answer };
      if (answer.confident) this.restoring.askNext({ question, label: answer.label });
      // After the render, so that listeners find the page showing this result.
      void host.updateComplete.then(() =>
        element.dispatchEvent(resultEvent(answer, question, !draft)),
      );
    };
    this.comparison = new Task(host, client, "compare", ({ question, methods }) => ({
      faces: question.problem.faces,
      probe: question.painting.picture,
      methods,
    }));
    this.comparison.onReply = ({ method, answer }, { question }) =>
      this.compared.set(method, { question, answer: underPaint(answer, question.painting) });
    this.trace = new Task(host, client, "trace", ({ problem }) => problem);
    this.inspection = new Task(host, client, "inspect", ({ question, step }) => ({
      ...question.problem,
      problemId: question.id,
      step,
    }));
    this.replay = new Replay(host, store, () => this.trace.reply?.length ?? 0);
    this.restoring = new Task(
      host,
      client,
      "restore",
      ({
        question: {
          problem: { faces, probe },
        },
        label,
      }) => ({ faces, probe, label }),
    );
    this.question = this.pose(1);
    if (!source) this.settle();
  }

  /** Whether the solution on show is the final one for the present state. */
  get settled(): boolean {
    return this.main.answered?.question === this.question && !this.main.answered.draft;
  }

  /** Whether it answers another question, and not merely the brush of a moment ago. */
  get stale(): boolean {
    return this.resting && this.solution?.question !== this.question && !this.main.failure;
  }

  /** Of the person who is named. It may lag the brush, but is never of another face. */
  get restoration(): Restored | undefined {
    const {
      solution,
      restoring: { reply, answered },
    } = this;
    const isOfWinner =
      solution?.answer.confident &&
      answered?.label === solution.answer.label &&
      answered.question.probe === solution.question.probe;
    return isOfWinner && reply ? { ...reply, ...answered } : undefined;
  }

  get comparedMethods(): string[] {
    const { compare, method, hide } = this.store.state;
    return hide.includes("compare") ? [] : compare.filter((name) => name !== method);
  }

  readonly chooseMethod = (method: string): void => {
    this.tunings.set(this.store.state.method, this.store.state.parameters);
    this.store.update({ method, parameters: this.tunings.get(method) ?? {} });
  };

  /** Drops every answer, and all work. */
  forget(): void {
    for (const task of [this.main, this.comparison, this.trace, this.inspection, this.restoring])
      task.clear();
    this.solution = undefined;
  }

  follow(handPace: Pace): void {
    const { main, source, question: previous } = this;
    const pace = source?.isMoving ? "moving" : handPace;
    const isNewFrame = source && source.probe.image !== previous.unpainted;
    this.resting = pace === "resting";
    if (isNewFrame || PROBLEM_KEYS.some((key) => previous.askedBy[key] !== this.store.state[key])) {
      const question = (this.question = this.pose(previous.id + 1));
      this.trace.cancel();
      this.inspection.cancel();
      if (question.painting !== previous.painting) this.comparison.cancel();
      if (pace === "moving") main[main.asked?.draft ? "askNext" : "ask"]({ question, draft: true });
    }
    if (pace !== "moving") this.settle();
  }

  private pose(id: number): Question {
    const {
      catalogue,
      store: { state },
    } = this;
    const { source } = this;
    const faces = source?.faces ?? facesNamed(catalogue, state.faces);
    const probe = source?.probe ?? probeAt(faces, state.probe);
    const unpainted = (state.lamp && probe.under?.(state.lamp)) ?? probe.image;
    const painting = this.painter.paint(unpainted, state.marks, photoFor(catalogue, state));
    const method = named(catalogue.methods, state.method);
    const options = { ...optionsFor(method, state.parameters), top: SCORES_SHOWN };
    const problem = { faces: source ? undefined : state.faces, probe: painting.picture, options };
    return {
      id,
      askedBy: state,
      faces,
      probe,
      unpainted,
      method,
      painting,
      problem,
      truth: probe.label || undefined,
    };
  }

  /** Side work waits for a rest, so that it never competes with the brush. */
  private settle(): void {
    const { question, main, comparison, trace, inspection } = this;
    const { whyOpen, step } = this.store.state;
    if (main.asked?.question !== question || main.asked.draft) main.ask({ question, draft: false });

    const isMissing = (name: string): boolean =>
      this.compared.get(name)?.question.painting !== question.painting;
    const methods = this.comparedMethods.filter(isMissing);
    const underWay = comparison.status === "running" ? comparison.asked?.methods : [];
    if (methods.some((name) => !underWay?.includes(name))) comparison.ask({ question, methods });

    if (whyOpen) {
      trace.ask(question);
      const { asked } = inspection;
      inspection.ask(
        asked?.question === question && asked.step === step ? asked : { question, step },
      );
    } else {
      trace.cancel();
      inspection.cancel();
      this.replay.stop();
    }
  }
}
