import type { SolverClient } from "../../worker/client.js";
import type { Channel, Count, ReplyOf, RequestOf } from "../../worker/protocol.js";

export type LongChannel = { [C in Channel]: ReplyOf<C> extends Count ? C : never }[Channel];

/** Each reply stays on show this long, so that even a quick solve can be watched. */
const FRAME_MS = 60;
/** With reduced motion nothing is staged: the latest reply shows this often, and the last at once. */
const CALM_MS = 2000;

/** One long job in the worker, and what it has found so far. Cancel it before starting another. */
export class Run<C extends LongChannel = LongChannel> {
  found?: ReplyOf<C>;
  status: "running" | "finished" | "cancelled" | "failed" = "running";
  failure?: string;
  private readonly waiting: ReplyOf<C>[] = [];
  private frame?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly channel: C,
    readonly request: RequestOf<C>,
    private readonly client: SolverClient,
    private readonly changed: () => void,
  ) {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    client.request(channel, request, {
      reply: (reply) => (isCalm ? this.skipTo(reply) : this.stage(reply)),
      failed: (reason) => {
        this.failure = reason;
        this.end("failed");
      },
    });
  }

  /** What was found stays. */
  cancel(): void {
    if (this.status !== "running") return;
    this.client.cancel(this.channel);
    this.end("cancelled");
  }

  private stage(reply: ReplyOf<C>): void {
    this.waiting.push(reply);
    if (this.frame === undefined) this.showNext();
  }

  private skipTo(reply: ReplyOf<C>): void {
    this.waiting[0] = reply;
    this.frame ??= setTimeout(() => this.showNext(CALM_MS), CALM_MS);
    if (reply.done < reply.total) return;
    clearTimeout(this.frame);
    this.showNext();
  }

  private showNext(pause = FRAME_MS): void {
    const reply = this.waiting.shift();
    this.frame = reply && setTimeout(() => this.showNext(pause), pause);
    if (!reply) return;
    this.found = reply;
    if (reply.done === reply.total) this.end("finished");
    else this.changed();
  }

  private end(status: Run["status"]): void {
    clearTimeout(this.frame);
    this.status = status;
    this.changed();
  }
}
