import type { Channel, RequestOf } from "./protocol.js";
import { Supervisor, type Handlers } from "./supervisor.js";

let shared: Supervisor | undefined;
let openClients = 0;
let lastId = 0;

/** One element's line to the page's one worker, which ends when the last line closes. */
export class SolverClient {
  private readonly owner = ++lastId;
  private readonly supervisor = (shared ??= new Supervisor());

  readonly launched = this.supervisor.launched;

  constructor() {
    openClients++;
  }

  /** The channel's earlier request is dropped, and its handlers are never called again. */
  request<C extends Channel>(channel: C, request: RequestOf<C>, handlers: Handlers<C>): void {
    const { owner } = this;
    const ticket = ++lastId;
    this.supervisor.request({ type: "request", owner, channel, ticket, request }, handlers);
  }

  cancel(channel: Channel): void {
    this.supervisor.send({ type: "cancel", owner: this.owner, channel });
  }

  close(): void {
    this.supervisor.send({ type: "release", owner: this.owner });
    if (--openClients > 0) return;
    this.supervisor.close();
    shared = undefined;
  }
}
