import { LitElement, html, nothing, type TemplateResult } from "lit";
import { messageOf } from "../errors.js";
import { borrowCatalogue } from "./catalogue.js";
import { SHORTHANDS } from "./embed/attributes.js";
import { checkAgainst } from "./embed/check.js";
import { Mirror } from "./embed/mirror.js";
import { adoptEarlyProperties, defineShorthands } from "./embed/properties.js";
import { readState } from "./embed/schema.js";
import { colophon, complaintBar, masthead, startFailure } from "./frame.js";
import { keepNativeKey } from "./keys.js";
import { launchClients } from "./launch.js";
import { NO_PICTURES } from "./own-pictures.js";
import { listenForPictures } from "./pictures/arrivals.js";
import { PicturesPanel } from "./pictures/panel.js";
import { enclosedPictures } from "./share/enclosed.js";
import { SharePanel } from "./share/panel.js";
import { OPENING_STATE, type LabState, type ViewName } from "./state.js";
import { Store } from "./store.js";
import { STYLES } from "./styles/index.js";
import { tabPanel, tabs } from "./tabs.js";
import { VIEWS } from "./views.js";
import { Workbench } from "./workbench.js";

interface Running {
  bench: Workbench;
  pictures: PicturesPanel;
  share: SharePanel;
}

/**
 * `<occlusion-lab>`, whose attributes, properties and parts are in docs/state.md.
 *
 * @fires result - For each answer of the main method. Its `detail` is a `ResultDetail`.
 */
export class OcclusionLab extends LitElement {
  static override styles = STYLES;
  static override properties = {
    running: { state: true },
    failure: { state: true },
    complaint: { state: true },
    away: { state: true },
  };

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, "state", ...SHORTHANDS];
  }

  static {
    defineShorthands(this.prototype);
  }

  declare private running?: Running;
  declare private failure?: string;
  declare private complaint?: string;
  declare private away?: boolean;
  private connection?: AbortController;
  private shown?: ViewName;
  /** Kept while the element is out of the page, which it also is when it is moved. */
  private own?: Workbench["own"];

  private readonly store = new Store(OPENING_STATE, (pace) => {
    this.running?.bench.follow(pace);
    if (pace === "resting") this.mirror.reflect();
    this.requestUpdate();
  });

  private readonly mirror: Mirror = new Mirror(this, this.store, {
    check: (state) => this.check(state),
    complain: (complaint) => (this.complaint = complaint),
  });

  /** A copy of everything that the user has chosen. Setting it throws if it is not valid. */
  get state(): LabState {
    return structuredClone(this.store.state);
  }

  set state(given: unknown) {
    const state = readState(structuredClone(given));
    this.check(state);
    this.store.replace(state);
  }

  override attributeChangedCallback(name: string, _: string | null, text: string | null): void {
    this.mirror.attributeChanged(name, text);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.connection = new AbortController());
    // reveal.js looks for this from the event's target up, and cannot see into a shadow root.
    this.toggleAttribute("data-prevent-swipe", true);
    adoptEarlyProperties(this);
    this.mirror.followAddress(signal);
    this.start(signal).catch((error: unknown) => {
      this.failure = messageOf(error);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.own = this.running?.bench.own ?? this.own;
    this.running?.bench.dropViews();
    this.running?.pictures.dispose();
    this.running?.share.dispose();
    this.running = undefined;
    this.connection?.abort();
  }

  protected override render(): TemplateResult {
    const { view: name, hide } = this.store.state;
    const { bench, pictures, share } = this.running ?? {};
    const view = bench?.view;
    const actions = [view?.actions?.(), pictures?.button(), share?.button()];
    return html`<div
      class="lab"
      ?data-away=${this.away}
      data-hide=${hide.join(" ")}
      @keydown=${(event: KeyboardEvent) => {
        keepNativeKey(event);
        view?.onKey?.(event);
      }}
    >
      ${hide.includes("header") || hide.includes("title") ? html`<h1 class="spoken">Occlusion Lab</h1>` : nothing}
      ${masthead(tabs(this.store), VIEWS[name].tagline, actions)}
      ${this.complaint ? complaintBar(this.complaint, () => (this.complaint = undefined)) : nothing}
      ${tabPanel(name, view?.render() ?? this.notice())} ${colophon()} ${pictures?.render()}
      ${share?.render()}
    </div>`;
  }

  /** A control that leads to another view vanishes with its own, and would drop the focus. */
  protected override update(changed: Map<PropertyKey, unknown>): void {
    const { view } = this.store.state;
    const hadFocus = this.shadowRoot?.activeElement;
    super.update(changed);
    if (hadFocus && this.shown !== view) this.shadowRoot?.getElementById(`${view}-tab`)?.focus();
    this.shown = view;
  }

  private notice(): TemplateResult {
    if (this.failure) return startFailure(this.failure);
    return html`<p class="card notice loading">Loading the faces…</p>`;
  }

  private check(state: LabState): void {
    if (this.running) checkAgainst(this.running.bench.catalogue, state);
  }

  private async start(signal: AbortSignal): Promise<void> {
    const [client, builtInClient] = await launchClients(this, signal, (visible) => {
      this.away = !visible && !!this.running;
    });
    const catalogue = await borrowCatalogue(signal);
    const own = this.own ?? (await this.enclosed());
    await this.mirror.settled;
    if (signal.aborted) return;
    const bench = new Workbench(catalogue, own, this.store, client, builtInClient, this);
    const pictures = new PicturesPanel(bench, this);
    this.running = { bench, pictures, share: new SharePanel(bench, this) };
    // A state that needs pictures which could not be opened fails too, but that is not the cause.
    const { complaint } = this;
    this.mirror.recheck();
    this.complaint = complaint ?? this.complaint;
    listenForPictures(this, this.store, pictures, signal);
  }

  private async enclosed(): Promise<Workbench["own"]> {
    try {
      return (await enclosedPictures(this)) ?? NO_PICTURES;
    } catch (error) {
      this.complaint = `The pictures in this file could not be opened: ${messageOf(error)}.`;
      return NO_PICTURES;
    }
  }
}
