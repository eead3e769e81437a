import { LitElement, html, nothing, type TemplateResult } from "lit";
import { SolverClient } from "../worker/client.js";
import { loadCatalogue } from "./catalogue.js";
import { colophon, masthead, startFailure } from "./frame.js";
import { handleHistoryKey } from "./paint/shortcuts.js";
import { PaintSurface } from "./paint/surface.js";
import { FacePicker } from "./recognise/face-picker.js";
import { Recogniser } from "./recognise/recogniser.js";
import { recogniseView } from "./recognise/view.js";
import { resultEvent } from "./result-event.js";
import { OPENING_STATE, type LabState } from "./state.js";
import { Store } from "./store.js";
import { STYLES } from "./styles/index.js";

/**
 * `<occlusion-lab>`
 *
 * @fires result - For each answer of the main method. Its `detail` is a `ResultDetail`.
 * @csspart canvas - The paint surface.
 * @csspart verdict - Who the main method says it is.
 */
export class OcclusionLab extends LitElement {
  static override styles = STYLES;
  static override properties = { recogniser: { state: true }, failure: { state: true } };

  declare private recogniser?: Recogniser;
  declare private failure?: string;
  private client?: SolverClient;

  private readonly store = new Store(OPENING_STATE, (pace) => {
    this.recogniser?.follow(pace);
    this.requestUpdate();
  });
  private surface = new PaintSurface(this.store);
  private readonly facePicker = new FacePicker(this.store, this);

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
    this.recogniser?.dispose();
    this.client?.close();
    this.recogniser = this.client = undefined;
    // A drag that is cut short by removal never hears its release.
    this.surface = new PaintSurface(this.store);
  }

  protected override render(): TemplateResult {
    const { recogniser } = this;
    return html`<div class="lab" @keydown=${this.onKey}>
      ${masthead(recogniser ? this.facePicker.render(recogniser.catalogue.probes) : nothing)}
      ${this.renderView()} ${colophon()}
    </div>`;
  }

  private renderView(): TemplateResult {
    if (this.failure) return startFailure(this.failure);
    if (this.recogniser) return recogniseView(this.recogniser, this.surface);
    return html`<p class="card notice loading">Loading the faces…</p>`;
  }

  private async start(client: SolverClient): Promise<void> {
    // A worker cannot launch while this thread is busy, and decoding the faces keeps it so.
    await client.launched;
    const catalogue = await loadCatalogue();
    // The element may have left the page in the meantime.
    if (client !== this.client) return;
    this.recogniser = new Recogniser(catalogue, this.store, client, {
      requestUpdate: () => this.requestUpdate(),
      // After the render, so that listeners find the page showing this result.
      announce: (solution) =>
        void this.updateComplete.then(() => this.dispatchEvent(resultEvent(solution))),
    });
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    if (!this.surface.dragging) handleHistoryKey(event, this.store);
  };
}
