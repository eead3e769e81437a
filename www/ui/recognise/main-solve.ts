import type { SolverClient } from "../../worker/client.js";
import type { Answer } from "../../worker/protocol.js";
import { underPaint } from "./outcome.js";
import type { Question } from "./question.js";

export interface Solution {
  question: Question;
  answer: Answer;
  /** False for the quick, warm-started answers that follow a drag. */
  settled: boolean;
}

export interface SolveListener {
  solved(solution: Solution): void;
  failed(reason: string): void;
  preparing(share: number): void;
}

/** Gets the main method's answer: drafts during a drag, and a cold solve when it rests. */
export class MainSolve {
  private asked?: { question: Question; settled: boolean };
  private draftInFlight = false;
  private nextDraft?: Question;

  constructor(
    private readonly client: SolverClient,
    private readonly listener: SolveListener,
  ) {}

  /** A draft is left to finish, or a quick pointer would never get a verdict. */
  draft(question: Question): void {
    if (question === this.asked?.question) return;
    if (this.draftInFlight) this.nextDraft = question;
    else this.ask(question, false);
  }

  settle(question: Question): void {
    if (question !== this.asked?.question || !this.asked.settled) this.ask(question, true);
  }

  private ask(question: Question, settled: boolean): void {
    this.asked = { question, settled };
    this.draftInFlight = !settled;
    this.nextDraft = undefined;
    this.client.request(
      "main",
      { ...question.problem, draft: !settled },
      {
        reply: (answer) => {
          this.moveOn();
          this.listener.solved({
            question,
            answer: underPaint(answer, question.painting),
            settled,
          });
        },
        preparing: (share) => this.listener.preparing(share),
        failed: (reason) => {
          this.moveOn();
          this.listener.failed(reason);
        },
      },
    );
  }

  private moveOn(): void {
    this.draftInFlight = false;
    if (this.nextDraft) this.ask(this.nextDraft, false);
  }
}
