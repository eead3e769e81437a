import { LitElement, html, type TemplateResult } from "lit";
import type { LabelledPicture } from "../api/core.js";
import { SolverClient } from "../worker/client.js";
import { loadCatalogue } from "./catalogue.js";
import { colophon, masthead, startFailure } from "./frame.js";
import { turnTo, withOwn } from "./own-catalogue.js";
import { NO_PICTURES, type OwnPictures, type Shelf, type Spotlight } from "./own-pictures.js";
import { PicturesPanel } from "./pictures/panel.js";
import { OPENING_STATE, type LabState, type ViewName } from "./state.js";
import { Store } from "./store.js";
import { STYLES } from "./styles/index.js";
import { tabPanel, tabs } from "./tabs.js";
import type { View, ViewContext } from "./view.js";
import { VIEWS } from "./views.js";

/**
 * `<occlusion-lab>`
 *
 * @fires result - For each answer of the main method. Its `detail` is a `ResultDetail`.
 * @csspart canvas - The paint surface.
 * @csspart verdict - Who the main method says it is.
 */
export class OcclusionLab extends LitElement {
  static override styles = STYLES;
  static override properties = { context: { state: true }, failure: { state: true } };

  declare private context?: ViewContext;
  declare private failure?: string;
  private client?: SolverClient;
  private readonly views = new Map<ViewName, View>();
  private shown?: ViewName;
  private own = NO_PICTURES;
  private pictures?: PicturesPanel;
  private listening?: AbortController;

  private readonly store = new Store(OPENING_STATE, (pace) => {
    for (const view of this.views.values()) view.follow(pace);
    this.requestUpdate();
  });

  /** A copy of everything that the user has chosen. */
  get state(): LabState {
    return structuredClone(this.store.state);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.client = new SolverClient();
    this.start(this.client).catch((error: unknown) => {
      this.failure = error instanceof Error ? error.message : String(error);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.dropViews();
    this.listening?.abort();
    this.pictures?.dispose();
    this.client?.close();
    this.context = this.client = this.pictures = undefined;
  }

  protected override willUpdate(): void {
    const { view } = this.store.state;
    if (this.context && !this.views.has(view))
      this.views.set(view, VIEWS[view].create(this.context));
  }

  protected override render(): TemplateResult {
    const name = this.store.state.view;
    const view = this.views.get(name);
    return html`<div class="lab" @keydown=${(event: KeyboardEvent) => view?.onKey?.(event)}>
      ${masthead(tabs(this.store), VIEWS[name].tagline, [view?.actions?.(), this.pictures?.button()])}
      ${tabPanel(name, view?.render() ?? this.notice())} ${colophon()} ${this.pictures?.render()}
    </div>`;
  }

  /** A control that leads to another view vanishes with its own, and would drop the focus. */
  protected override updated(): void {
    const { view } = this.store.state;
    if (this.shown && this.shown !== view) this.shadowRoot?.getElementById(`${view}-tab`)?.focus();
    this.shown = view;
  }

  private notice(): TemplateResult {
    if (this.failure) return startFailure(this.failure);
    return html`<p class="card notice loading">Loading the faces…</p>`;
  }

  private async start(client: SolverClient): Promise<void> {
    // A worker cannot launch while this thread is busy, and decoding the faces keeps it so.
    await client.launched;
    const catalogue = await loadCatalogue();
    // The element may have left the page in the meantime.
    if (client !== this.client) return;
    this.context = { catalogue, store: this.store, client, host: this };
    this.use(this.own);
    this.pictures = new PicturesPanel(this.shelf(), this);
    this.listenForPictures(this.pictures);
  }

  private shelf(): Shelf {
    const own = (): OwnPictures => this.own;
    const atoms = (): LabelledPicture[] => this.context?.catalogue.atoms ?? [];
    return {
      get own() {
        return own();
      },
      get atoms() {
        return atoms();
      },
      use: (own, spotlight) => this.use(own, spotlight),
    };
  }

  /** On the standalone page, a drop beside the lab would leave the page for the file. */
  private listenForPictures(panel: PicturesPanel): void {
    const target = this.hasAttribute("standalone") ? document.documentElement : this;
    const { signal } = (this.listening = new AbortController());
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      target.addEventListener(type, (event) => panel.onDrag(event), { signal });
    }
    target.addEventListener("paste", (event) => panel.onPaste(event), { signal });
  }

  private use(own: OwnPictures, spotlight?: Spotlight): void {
    if (!this.context) return;
    const { client, store } = this.context;
    const face = this.context.catalogue.probes[store.state.probe];
    const catalogue = withOwn(this.context.catalogue, own);
    this.dropViews();
    const { gallery, withBuiltIn } = this.own;
    const isSame = own !== this.own && own.gallery === gallery && own.withBuiltIn === withBuiltIn;
    if (isSame) client.cancelAll();
    else client.useGallery(own.gallery.length > 0 ? catalogue.atoms : undefined);
    this.own = own;
    this.context = { ...this.context, catalogue };
    const firstOwnProbe = catalogue.probes.length - own.probes.length;
    const { probe, tool } = store.state;
    const stays = catalogue.probes[probe]?.label === face?.label;
    store.update({
      probe: stays ? probe : OPENING_STATE.probe % catalogue.probes.length,
      tool: tool === "photo" && !own.occluder ? "brush" : tool,
      ...(spotlight && turnTo(spotlight, store.state, firstOwnProbe)),
    });
  }

  private dropViews(): void {
    for (const view of this.views.values()) view.dispose?.();
    this.views.clear();
  }
}
