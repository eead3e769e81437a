import type { Painting } from "../../api/core.js";
import type { SolverClient } from "../../worker/client.js";
import type { Answer } from "../../worker/protocol.js";
import { underPaint } from "./outcome.js";
import type { Question } from "./question.js";

export interface Compared {
  painting: Painting;
  truth?: string;
  answer: Answer;
}

/** Other methods' answers, at their defaults. Each stays on show until it is replaced. */
export class Comparison {
  readonly answers = new Map<string, Compared>();
  failure?: string;
  private asked?: { painting: Painting; methods: string[] };

  constructor(
    private readonly client: SolverClient,
    private readonly changed: () => void,
  ) {}

  settle({ painting, truth }: Question, wanted: string[]): void {
    const { asked } = this;
    const methods = wanted.filter((method) => this.answers.get(method)?.painting !== painting);
    const underWay = (method: string): boolean =>
      asked?.painting === painting && asked.methods.includes(method);
    if (methods.every(underWay)) return;

    this.asked = { painting, methods };
    this.failure = undefined;
    this.client.request(
      "compare",
      { probe: painting.picture, methods },
      {
        reply: ({ method, answer }) => {
          this.answers.set(method, { painting, truth, answer: underPaint(answer, painting) });
          this.changed();
        },
        failed: (reason) => {
          this.failure = reason;
          this.changed();
        },
      },
    );
  }

  cancel(): void {
    if (this.asked) this.client.cancel("compare");
    this.asked = undefined;
  }
}
