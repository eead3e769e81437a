import type { Explanation, Progress } from "../../api/core.js";
import type { SolverClient } from "../../worker/client.js";
import type { Answer } from "../../worker/protocol.js";
import { underPaint } from "../recognise/outcome.js";
import type { Question } from "../recognise/question.js";

export interface Snapshot {
  question: Question;
  answer: Answer;
  explanation: Explanation;
}

/** Replays the cold solve for "Why": its figures at every step, and its evidence at one. */
export class Inspection {
  trace: Progress[] = [];
  snapshot?: Snapshot;
  failure?: string;
  private traced?: Question;
  private asked?: { question: Question; step: number | null };

  constructor(
    private readonly client: SolverClient,
    private readonly changed: () => void,
  ) {}

  settle(question: Question, step: number | null): void {
    const { asked } = this;
    this.asked = { question, step };
    if (question !== asked?.question) this.askTrace(question);
    if (question !== asked?.question || step !== asked.step) this.askSnapshot(question, step);
  }

  answers(question: Question): boolean {
    return this.traced === question && this.snapshot?.question === question;
  }

  cancel(): void {
    if (!this.asked) return;
    this.asked = undefined;
    this.client.cancel("trace");
    this.client.cancel("inspect");
  }

  private askTrace(question: Question): void {
    this.failure = undefined;
    const reply = (trace: Progress[]): void => {
      this.trace = trace;
      this.traced = question;
      this.changed();
    };
    this.client.request("trace", question.problem, { reply, failed: this.fail });
  }

  private askSnapshot(question: Question, step: number | null): void {
    const reply = ({ answer, explanation }: Omit<Snapshot, "question">): void => {
      this.snapshot = { question, answer: underPaint(answer, question.painting), explanation };
      this.changed();
    };
    const request = { ...question.problem, problemId: question.id, step };
    this.client.request("inspect", request, { reply, failed: this.fail });
  }

  private readonly fail = (reason: string): void => {
    this.failure = reason;
    this.changed();
  };
}
