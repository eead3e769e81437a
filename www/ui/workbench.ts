import type { LabelledPicture } from "../api/core.js";
import type { SolverClient } from "../worker/client.js";
import type { Catalogue } from "./catalogue.js";
import { turnTo, withOwn } from "./own-catalogue.js";
import type { OwnPictures, Shelf, Spotlight } from "./own-pictures.js";
import { OPENING_STATE, type ViewName } from "./state.js";
import type { Pace, Store } from "./store.js";
import type { View, ViewContext, ViewHost } from "./view.js";
import { VIEWS } from "./views.js";

/** A running lab: its pictures, its lines to the worker, and the views that have been shown. */
export class Workbench implements Shelf, ViewContext {
  catalogue: Catalogue;
  private readonly views = new Map<ViewName, View>();

  constructor(
    builtIn: Catalogue,
    public own: OwnPictures,
    readonly store: Store,
    readonly client: SolverClient,
    readonly builtInClient: SolverClient,
    readonly host: ViewHost,
  ) {
    this.catalogue = withOwn(builtIn, own);
    this.sendGallery();
  }

  get atoms(): LabelledPicture[] {
    return this.catalogue.atoms;
  }

  /** The view on show. */
  get view(): View {
    const name = this.store.state.view;
    const view = this.views.get(name) ?? VIEWS[name].create(this);
    this.views.set(name, view);
    return view;
  }

  follow(pace: Pace): void {
    for (const view of this.views.values()) view.follow(pace);
  }

  use(own: OwnPictures, spotlight?: Spotlight): void {
    const { state } = this.store;
    const face = this.catalogue.probes[state.probe];
    const isSame = own.gallery === this.own.gallery && own.withBuiltIn === this.own.withBuiltIn;
    this.dropViews();
    [this.own, this.catalogue] = [own, withOwn(this.catalogue, own)];
    if (!isSame) this.sendGallery();
    const { probes } = this.catalogue;
    const stays = probes[state.probe]?.label === face?.label;
    this.store.update({
      probe: stays ? state.probe : OPENING_STATE.probe % probes.length,
      tool: state.tool === "photo" && !own.occluder ? "brush" : state.tool,
      ...(spotlight && turnTo(spotlight, state, probes.length - own.probes.length)),
    });
  }

  /** They are made again when next shown. */
  dropViews(): void {
    for (const view of this.views.values()) view.dispose?.();
    this.views.clear();
    this.client.cancelAll();
    this.builtInClient.cancelAll();
  }

  private sendGallery(): void {
    this.client.useGallery(this.own.gallery.length > 0 ? this.atoms : undefined);
  }
}
