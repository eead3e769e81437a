import type {
  Channel,
  Command,
  GalleryMessage,
  ReplyOf,
  Report,
  RequestMessage,
} from "../../../worker/protocol.js";
import { inWorker, onMainThread, type Transport, type TransportListener } from "./transport.js";

export interface Handlers<C extends Channel = Channel> {
  reply(reply: ReplyOf<C>): void;
  failed(reason: string): void;
  /** The share, from 0 to 1, of the gallery that is ready for the method. */
  preparing?(share: number): void;
}

interface Pending {
  message: RequestMessage;
  handlers: Handlers;
  deaths: number;
}

/** Silence is counted in ticks, so that a stalled page is not mistaken for a dead worker. */
const TICK_MS = 500;
const SILENT_TICKS = { working: 4, starting: 20, onLargeData: 120 };
/** On more entries, one step can take seconds. */
const LARGE_MATRIX = 2 ** 19;
/** A request that outlives this many workers is probably what kills them. */
const MAX_DEATHS = 3;

/** Keeps a service alive, and repeats the unanswered requests to each new one. */
export class Supervisor implements TransportListener {
  private readonly pending = new Map<number, Pending>();
  private readonly galleries = new Map<number, GalleryMessage>();
  private readonly paused = new Set<number>();
  private transport: Transport;
  private usesWorker = true;
  private ready = false;
  private silentTicks = 0;
  private readonly watchdog = setInterval(() => this.tick(), TICK_MS);

  private onLaunch?: () => void;
  /** Resolves once the first worker is running, or is known not to be. */
  readonly launched = new Promise<void>((resolve) => (this.onLaunch = resolve));

  constructor(private readonly watch: "watched" | "unwatched") {
    this.transport = this.newWorker();
  }

  request(message: RequestMessage, handlers: Handlers): void {
    this.send(message);
    this.pending.set(message.ticket, { message, handlers, deaths: 0 });
  }

  pause(owner: number, paused: boolean): void {
    if (paused) this.paused.add(owner);
    else this.paused.delete(owner);
    if (this.ready) this.transport.send({ type: "pause", owner, paused });
  }

  setBackground(command: Command & { type: "background" }): void {
    for (const { message } of this.pending.values()) {
      if (message.owner === command.owner && message.channel === command.channel)
        message.isBackground = command.isBackground;
    }
    if (this.ready) this.transport.send(command);
  }

  /** Every command makes its owner's earlier requests on the channel, or on all, obsolete. */
  send(command: Exclude<Command, { type: "pause" | "background" }>): void {
    if (command.type === "release") this.paused.delete(command.owner);
    const channel = "channel" in command ? command.channel : undefined;
    for (const [ticket, { message }] of this.pending) {
      const onChannel = !channel || channel === message.channel;
      if (onChannel && command.owner === message.owner) this.pending.delete(ticket);
    }
    if (command.type === "gallery" || command.type === "release")
      this.galleries.delete(command.owner);
    if (command.type === "gallery" && command.atoms) this.galleries.set(command.owner, command);
    if (this.ready) this.transport.send(command);
  }

  close(): void {
    clearInterval(this.watchdog);
    this.transport.close();
  }

  report(report: Report): void {
    this.onLaunch?.();
    this.silentTicks = 0;
    if (report.type === "busy") return;
    if (report.type === "ready") {
      this.ready = true;
      for (const owner of this.paused) this.pause(owner, true);
      for (const message of this.galleries.values()) this.transport.send(message);
      for (const { message } of this.pending.values()) this.transport.send(message);
    } else if (report.type === "reply") {
      this.pending.get(report.ticket)?.handlers.reply(report.reply);
    } else if (report.type === "preparing") {
      this.pending.get(report.ticket)?.handlers.preparing?.(report.share);
    } else if (report.type === "failed") {
      this.fail(report.ticket, report.reason);
    } else {
      this.pending.delete(report.ticket);
    }
  }

  died(): void {
    this.onLaunch?.();
    this.transport.close();
    const neverStarted = !this.ready;
    this.ready = false;
    this.silentTicks = 0;
    for (const [ticket, pending] of [...this.pending]) {
      if (!this.usesWorker || ++pending.deaths >= MAX_DEATHS) {
        this.fail(ticket, "The solver stopped unexpectedly.");
      }
    }
    if (!this.usesWorker) return;
    this.usesWorker = !neverStarted;
    this.transport = this.usesWorker ? this.newWorker() : onMainThread(this);
  }

  /** The watched worker is the page's own, which is sure to need the built-in gallery. */
  private newWorker(): Transport {
    return inWorker(this, this.watch === "watched");
  }

  private fail(ticket: number, reason: string): void {
    const pending = this.pending.get(ticket);
    this.pending.delete(ticket);
    pending?.handlers.failed(reason);
  }

  /** A worker that the browser kills fires no event. */
  private tick(): void {
    const isBusy = [...this.pending.values()].some(
      ({ message }) => !this.paused.has(message.owner),
    );
    const awaited = !this.ready || (isBusy && this.watch === "watched");
    this.silentTicks = this.usesWorker && awaited ? this.silentTicks + 1 : 0;
    const isLarge = ({ message: { request } }: Pending): boolean =>
      !!request && "damaged" in request && request.damaged.data.length > LARGE_MATRIX;
    const hasLarge = this.galleries.size > 0 || [...this.pending.values()].some(isLarge);
    const work = hasLarge ? "onLargeData" : "working";
    if (this.silentTicks > SILENT_TICKS[this.ready ? work : "starting"]) this.died();
  }
}
