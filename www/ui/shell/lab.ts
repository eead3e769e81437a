import type { LitElement, ReactiveController } from "lit";
import { facesNamed, type Catalogue } from "../core/catalogue.js";
import { NO_PICTURES, ownProbes, turnTo, withOwn, type Spotlight } from "../core/pictures/own.js";
import type { PictureStore } from "../core/pictures/store.js";
import type { Pace } from "../core/slice.js";
import { openingOn, withFaces, type ViewName } from "../core/state/state.js";
import type { View, ViewContext } from "../core/view.js";
import { watchVisibility } from "../core/visibility.js";
import { SolverClient } from "../core/worker/client.js";
import type { TaskHost } from "../core/worker/task.js";
import { PicturesDialog } from "../views/pictures/dialog.js";
import { ShareDialog } from "../views/share/dialog.js";
import { routeFiles } from "./dropped.js";
import { VIEWS } from "./views.js";

/** The element as one view sees it. While the view is hidden, it costs the others no redraws. */
class ViewHost implements TaskHost {
  private readonly controllers = new Set<ReactiveController>();

  constructor(
    private readonly element: LitElement,
    private readonly shown: () => boolean,
  ) {}

  get isShown(): boolean {
    return this.shown();
  }

  get updateComplete(): Promise<boolean> {
    return this.element.updateComplete;
  }

  requestUpdate(): void {
    if (this.isShown) this.element.requestUpdate();
  }

  addController(controller: ReactiveController): void {
    this.controllers.add(controller);
    this.element.addController(controller);
  }

  removeController(controller: ReactiveController): void {
    this.controllers.delete(controller);
    this.element.removeController(controller);
  }

  disconnect(): void {
    for (const controller of this.controllers) {
      this.removeController(controller);
      controller.hostDisconnected?.();
    }
  }
}

/** A running lab: its pictures, its dialogs, and the views that have been shown. */
export class Lab {
  catalogue: Catalogue;
  readonly dialogs: [PicturesDialog, ShareDialog];
  private own = NO_PICTURES;
  private readonly views = new Map<ViewName, { view: View; host: ViewHost }>();
  private readonly dialogHost: ViewHost;

  constructor(
    private readonly context: Omit<ViewContext, "host" | "pictures"> & { element: LitElement },
    private readonly pictures: PictureStore,
  ) {
    const { element, store } = context;
    this.catalogue = context.catalogue;
    this.takePictures();
    pictures.onUse = (spotlight) => this.follow(this.takePictures(), spotlight);
    const host = (this.dialogHost = new ViewHost(element, () => true));
    const forDialogs = { host, element, store, pictures, lab: this };
    this.dialogs = [new PicturesDialog(forDialogs), new ShareDialog(forDialogs)];
  }

  /** The view on show. */
  get view(): View {
    const { element, store } = this.context;
    const name = store.state.view;
    let made = this.views.get(name);
    if (!made) {
      const host = new ViewHost(element, () => store.state.view === name);
      made = {
        host,
        view: new VIEWS[name].Class({
          ...this.context,
          catalogue: this.catalogue,
          pictures: this.pictures,
          host,
        }),
      };
      this.views.set(name, made);
    }
    return made.view;
  }

  /** Whether a view wants them. */
  takeFiles(files: File[]): boolean {
    return routeFiles(files, this, this.context.store, this.context.client);
  }

  followState(pace: Pace): void {
    for (const { view } of this.views.values()) view.follow(pace);
  }

  dispose(): void {
    this.dropViews();
    this.dialogHost.disconnect();
  }

  /** They are made again when next shown. */
  private dropViews(): void {
    for (const { host } of this.views.values()) host.disconnect();
    this.views.clear();
  }

  /** Returns the catalogue as it was. */
  private takePictures(): Catalogue {
    const [before, { own }] = [this.catalogue, this.pictures];
    const isSameGallery =
      own.gallery === this.own.gallery &&
      own.withBuiltIn === this.own.withBuiltIn &&
      own.faces === this.own.faces;
    this.dropViews();
    [this.own, this.catalogue] = [own, withOwn(before, own)];
    const { atoms } = facesNamed(this.catalogue, own.faces);
    if (!isSameGallery)
      this.context.client.useGallery(own.gallery.length > 0 ? atoms : undefined, own.faces);
    return before;
  }

  /** Keeps the marks, and the face if it is still on offer. */
  private follow(before: Catalogue, spotlight?: Spotlight): void {
    const { store } = this.context;
    const { state } = store;
    const owned = ownProbes(this.own).length;
    const faces = typeof spotlight !== "string" && owned > 0 ? this.own.faces : state.faces;
    const { probes } = facesNamed(this.catalogue, faces);
    const stays =
      state.probe < probes.length &&
      probes[state.probe]?.label === facesNamed(before, state.faces).probes[state.probe]?.label;
    store.update({
      ...withFaces(state, faces),
      probe: stays ? state.probe : openingOn(faces).probe % probes.length,
      ...(spotlight && turnTo(spotlight, state, probes.length - owned)),
    });
  }
}

/**
 * Waits until the element is on screen, and opens its two lines to the worker. They pause while it
 * is away, and close with the signal.
 */
export async function launchClients(
  element: HTMLElement,
  signal: AbortSignal,
  seen: (visible: boolean) => void,
): Promise<[client: SolverClient, builtInClient: SolverClient]> {
  const clients: SolverClient[] = [];
  await watchVisibility(element, signal, (visible) => {
    seen(visible);
    for (const client of clients) client.pause(!visible);
  });
  const [client, builtInClient] = [new SolverClient(), new SolverClient()];
  clients.push(client, builtInClient);
  signal.addEventListener("abort", () => clients.forEach((each) => each.close()));
  // A worker cannot launch while this thread is busy, and decoding the faces keeps it so.
  await client.launched;
  return [client, builtInClient];
}
