import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Channel, ReplyOf, RequestOf } from "../../../worker/protocol.js";
import type { SolverClient } from "./client.js";

/** A view, as its controllers see it. They are disconnected when it is dropped. */
export interface TaskHost extends ReactiveControllerHost {
  readonly isShown: boolean;
}

function isLast(reply: object): boolean {
  return !("done" in reply && "total" in reply) || reply.done === reply.total;
}

/** Puts one question after another to a channel of the worker, and keeps the latest reply. */
export class Task<C extends Channel, Question = RequestOf<C>> implements ReactiveController {
  status: "running" | "finished" | "cancelled" | "failed" = "cancelled";
  asked?: Question;
  /** It stays until the next, so it may be for an earlier question: `answered`. */
  reply?: ReplyOf<C>;
  answered?: Question;
  failure?: string;
  /** While the gallery is being made ready for the method, the share that is. */
  prepared?: number;
  onReply?: (reply: ReplyOf<C>, question: Question) => void;
  private next?: Question;
  private isBackground = false;

  constructor(
    private readonly host: TaskHost,
    private readonly client: SolverClient,
    private readonly channel: C,
    private readonly requestFor: (question: Question) => RequestOf<C>,
  ) {
    host.addController(this);
  }

  /** Drops any question under way, unless it is this very one. */
  ask(question: Question): void {
    this.next = undefined;
    if (question === this.asked && this.status !== "cancelled") return;
    [this.asked, this.status, this.failure, this.isBackground] = [
      question,
      "running",
      undefined,
      false,
    ];
    this.client.request(this.channel, this.requestFor(question), {
      reply: (reply) => this.receive(reply, question),
      preparing: (share) => {
        this.prepared = share;
        this.host.requestUpdate();
      },
      failed: (reason) => {
        [this.failure, this.reply, this.answered] = [reason, undefined, undefined];
        this.end("failed");
      },
    });
    this.host.requestUpdate();
  }

  /** Lets the question under way finish first, or a quick hand would never get an answer. */
  askNext(question: Question): void {
    if (this.status === "running") this.next = question;
    else this.ask(question);
  }

  /** What was found stays. */
  cancel(): void {
    if (this.status !== "running") return;
    this.next = undefined;
    this.client.cancel(this.channel);
    this.end("cancelled");
  }

  /** Forgets it too. */
  clear(): void {
    this.cancel();
    this.asked = this.reply = this.answered = this.failure = undefined;
  }

  hostUpdate(): void {
    if (this.status !== "running" || this.isBackground !== this.host.isShown) return;
    this.client.setBackground(this.channel, (this.isBackground = !this.host.isShown));
  }

  hostDisconnected(): void {
    this.cancel();
  }

  protected receive(reply: ReplyOf<C>, question: Question): void {
    [this.reply, this.answered] = [reply, question];
    if (isLast(reply)) this.end("finished");
    else this.host.requestUpdate();
    this.onReply?.(reply, question);
  }

  private end(status: Task<C>["status"]): void {
    [this.status, this.prepared] = [status, undefined];
    if (this.next) this.ask(this.next);
    this.host.requestUpdate();
  }
}

/** Each reply stays on show this long, so that even a quick solve can be watched. */
const FRAME_MS = 60;
/** With reduced motion, only the latest reply shows, this often, and the last at once. */
const CALM_MS = 2000;

/** A long task, which starts from nothing and shows its replies at a pace that the eye can follow. */
export class Run<C extends Channel> extends Task<C> {
  private waiting: ReplyOf<C>[] = [];
  private frame?: ReturnType<typeof setTimeout>;

  constructor(host: TaskHost, client: SolverClient, channel: C) {
    super(host, client, channel, (request) => request);
  }

  start(request: RequestOf<C>): void {
    this.clear();
    this.ask(request);
  }

  override cancel(): void {
    clearTimeout(this.frame);
    [this.waiting, this.frame] = [[], undefined];
    super.cancel();
  }

  protected override receive(reply: ReplyOf<C>, request: RequestOf<C>): void {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const showNext = (): void => {
      clearTimeout(this.frame);
      const next = this.waiting.shift();
      this.frame =
        next && !isLast(next) ? setTimeout(showNext, isCalm ? CALM_MS : FRAME_MS) : undefined;
      if (next) super.receive(next, request);
    };
    this.waiting = isCalm ? [reply] : [...this.waiting, reply];
    if (isCalm ? isLast(reply) : this.frame === undefined) showNext();
    else this.frame ??= setTimeout(showNext, CALM_MS);
  }
}
