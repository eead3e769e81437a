import styles from "inline:styles";
import { LitElement, html, nothing, unsafeCSS, type TemplateResult } from "lit";
import { messageOf } from "../../errors.js";
import { borrowCatalogue, type Catalogue } from "../core/catalogue.js";
import { checkAgainst } from "../core/check-state.js";
import { openEnclosed } from "../core/pictures/enclosed.js";
import { PictureStore } from "../core/pictures/store.js";
import { PART_NAMES } from "../core/state/parts.js";
import { readState } from "../core/state/schema.js";
import { OPENING_STATE, type LabState, type ViewName } from "../core/state/state.js";
import { Store } from "../core/store.js";
import { complaintBar } from "../widgets/controls.js";
import { keepNativeKey } from "../widgets/keys.js";
import {
  SHORTHANDS,
  adoptEarlyProperties,
  defineShorthands,
  withShorthands,
} from "./attributes.js";
import { ignoreStraySecondClicks } from "./double-click.js";
import { colophon, fullScreenButton, masthead, startFailure, tabPanel, tabs } from "./frame.js";
import { Lab, launchClients } from "./lab.js";
import { StateSync } from "./state-sync.js";

const HIDDEN = PART_NAMES.map((name) => `.lab[data-hide~="${name}"] [part~="${name}"]`);

/**
 * `<occlusion-lab>`, whose attributes, properties and parts are in docs/state.md.
 *
 * @fires result - For each answer of the main method. Its `detail` is a `ResultDetail`.
 */
export class OcclusionLab extends LitElement {
  static override styles = unsafeCSS(`${styles} ${HIDDEN.join()} { display: none !important }`);
  static override properties = {
    lab: { state: true },
    failure: { state: true },
    complaint: { state: true },
    away: { state: true },
  };

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, "state", ...SHORTHANDS];
  }

  static {
    defineShorthands(this.prototype, (element, given) => {
      const { store } = element;
      element.take(withShorthands(element.state, structuredClone(given), store.areFacesChosen));
      store.areFacesChosen ||= "faces" in given;
    });
  }

  declare private lab?: Lab;
  declare private failure?: string;
  declare private complaint?: string;
  declare private away?: boolean;
  private connection?: AbortController;
  private shown?: ViewName;
  /** Kept while the element is out of the page, which it also is when it is moved. */
  private pictures?: PictureStore;

  private readonly store = new Store(OPENING_STATE, (pace) => {
    this.lab?.followState(pace);
    if (pace === "resting") this.sync.reflect();
    this.requestUpdate();
  });

  private readonly sync: StateSync = new StateSync(this, this.store, {
    check: (state) => this.check(state),
    complain: (complaint) => (this.complaint = complaint),
  });

  /** A copy of everything that the user has chosen. Setting it throws if it is not valid. */
  get state(): LabState {
    return structuredClone(this.store.state);
  }

  set state(given: unknown) {
    this.take(readState(structuredClone(given)));
    this.store.areFacesChosen = true;
  }

  override attributeChangedCallback(name: string, _: string | null, text: string | null): void {
    this.sync.attributeChanged(name, text);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.connection = new AbortController());
    // reveal.js looks for this from the event's target up, and cannot see into a shadow root.
    this.toggleAttribute("data-prevent-swipe", true);
    adoptEarlyProperties(this);
    this.sync.followAddress(signal);
    const target = this.hasAttribute("standalone") ? document.documentElement : this;
    // Before "Your pictures" sees it.
    target.addEventListener("drop", this.takeFile, { capture: true, signal });
    this.start(signal).catch((error: unknown) => {
      this.failure = messageOf(error);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lab?.dispose();
    this.lab = undefined;
    this.connection?.abort();
  }

  protected override render(): TemplateResult {
    const { view: name, hide } = this.store.state;
    const { view, dialogs = [] } = this.lab ?? {};
    const actions = [
      view?.actions?.(),
      dialogs.map((dialog) => dialog.button()),
      fullScreenButton(this),
    ];
    // It can take the focus, so that its shortcuts work after a click on any part of it.
    return html`<div
      class="lab"
      tabindex="-1"
      ?data-away=${this.away}
      data-hide=${hide.join(" ")}
      @keydown=${(event: KeyboardEvent) => {
        keepNativeKey(event);
        view?.editor?.onHistoryKey(event);
      }}
    >
      ${hide.includes("header") || hide.includes("title") ? html`<h1 class="spoken">Occlusion Lab</h1>` : nothing}
      ${masthead(tabs(this.store), actions)}
      ${this.complaint ? complaintBar(this.complaint, () => (this.complaint = undefined)) : nothing}
      ${tabPanel(name, view?.render() ?? this.notice())} ${colophon()}
      ${dialogs.map((dialog) => dialog.render())}
    </div>`;
  }

  protected override firstUpdated(): void {
    ignoreStraySecondClicks(this.renderRoot);
    this.addEventListener("fullscreenchange", () => this.requestUpdate());
  }

  /** A control that leads to another view vanishes with its own, and would drop the focus. */
  protected override update(changed: Map<PropertyKey, unknown>): void {
    const { view } = this.store.state;
    const hadFocus = this.shadowRoot?.activeElement;
    super.update(changed);
    if (hadFocus && this.shown !== view) this.shadowRoot?.getElementById(`${view}-tab`)?.focus();
    this.shown = view;
  }

  private readonly takeFile = (event: DragEvent): void => {
    if (this.lab?.takeFiles([...(event.dataTransfer?.files ?? [])])) event.preventDefault();
  };

  private notice(): TemplateResult {
    if (this.failure) return startFailure(this.failure);
    return html`<p class="card notice loading">Loading the faces…</p>`;
  }

  private take(state: LabState): void {
    this.check(state);
    this.store.replace(state);
  }

  private check(state: LabState): void {
    if (this.lab) checkAgainst(this.lab.catalogue, state);
  }

  private async start(signal: AbortSignal): Promise<void> {
    const [client, builtInClient] = await launchClients(this, signal, (visible) => {
      this.away = !visible && !!this.lab;
    });
    const catalogue = await borrowCatalogue(signal);
    const pictures = this.pictures ?? (await this.enclosedPictures(catalogue));
    await this.sync.settled;
    if (signal.aborted) return;
    this.pictures = pictures;
    this.lab = new Lab(
      { catalogue, store: this.store, client, builtInClient, element: this },
      pictures,
    );
    // A state that needs pictures which could not be opened fails too, but that is not the cause.
    const { complaint } = this;
    this.sync.recheck();
    this.complaint = complaint ?? this.complaint;
  }

  private async enclosedPictures({ builtIn, builtInStudio }: Catalogue): Promise<PictureStore> {
    const pictures = new PictureStore({ snapshots: builtIn.atoms, studio: builtInStudio.atoms });
    await openEnclosed(this, pictures).catch((error: unknown) => {
      this.complaint = `The pictures in this file could not be opened: ${messageOf(error)}.`;
    });
    return pictures;
  }
}
