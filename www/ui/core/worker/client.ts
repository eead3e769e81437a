import type { LabelledPicture } from "../../../api/core.js";
import type { Channel, FacesName, RequestOf } from "../../../worker/protocol.js";
import { Supervisor, type Handlers } from "./supervisor.js";

let shared: Supervisor | undefined;
let openClients = 0;
let lastId = 0;

export interface ClientOptions {
  /**
   * Asks for a worker of its own, whose steps may take any time. Closing the client stops it at
   * once and gives its memory back, which a wasm module never does while it lives.
   */
  apart?: boolean;
}

/** One element's line to the page's one worker, which ends when the last line closes. */
export class SolverClient {
  readonly launched: Promise<void>;
  private readonly owner = ++lastId;
  private readonly supervisor: Supervisor;

  constructor({ apart = false }: ClientOptions = {}) {
    this.supervisor = apart ? new Supervisor("unwatched") : (shared ??= new Supervisor("watched"));
    this.launched = this.supervisor.launched;
    if (!apart) openClients++;
  }

  /**
   * Drops every request, and sets the gallery for those to come: these pictures at the size of the
   * first, in the place of `faces`, or the built-in ones.
   */
  useGallery(atoms?: LabelledPicture[], faces?: FacesName): void {
    this.supervisor.send({ type: "gallery", owner: this.owner, atoms, faces });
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

  /** A paused client's requests wait where they are. */
  pause(paused: boolean): void {
    this.supervisor.pause(this.owner, paused);
  }

  /** A request in the background waits for all that are not. */
  setBackground(channel: Channel, isBackground: boolean): void {
    this.supervisor.setBackground({ type: "background", owner: this.owner, channel, isBackground });
  }

  close(): void {
    this.supervisor.send({ type: "release", owner: this.owner });
    if (this.supervisor === shared) {
      if (--openClients > 0) return;
      shared = undefined;
    }
    this.supervisor.close();
  }
}
