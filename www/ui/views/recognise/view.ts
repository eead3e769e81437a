import { html, nothing, type TemplateResult } from "lit";
import { activeParameters } from "../../core/options.js";
import { endedBadly, ending } from "../../core/outcome.js";
import type { Shareable } from "../../core/shareable.js";
import type { Pace } from "../../core/slice.js";
import { FACE_TOOLS, TOOLS } from "../../core/state/tools.js";
import type { View, ViewContext } from "../../core/view.js";
import { counted, percent } from "../../core/words.js";
import { note } from "../../widgets/controls.js";
import { caption, equation } from "../../widgets/equation.js";
import { facesSwitch } from "../../widgets/faces-switch.js";
import { formula } from "../../widgets/formula.js";
import { icon } from "../../widgets/icons.js";
import { methodPanel } from "../../widgets/method/menu.js";
import { parameterControl } from "../../widgets/method/parameter.js";
import { PaintSurface } from "../../widgets/paint/surface.js";
import { toolbar } from "../../widgets/paint/toolbar.js";
import { shapeOf } from "../../widgets/picture.js";
import { pixelMap } from "../../widgets/pixel-map.js";
import { compareRow } from "./compare.js";
import { FacePicker } from "./face-picker.js";
import { liveBar } from "./live-bar.js";
import { Live } from "./live.js";
import { Recogniser } from "./recogniser.js";
import { RestoredFace } from "./restored.js";
import { shareableVerdict } from "./shareable.js";
import { verdict } from "./verdict.js";
import { whyPanel } from "./why.js";

export class RecogniseView implements View {
  readonly editor: PaintSurface;
  private readonly still: Recogniser;
  /** Made when it is first wanted. */
  private live?: Live;
  private readonly facePicker: FacePicker;
  private readonly restored: RestoredFace;

  constructor(private readonly context: ViewContext) {
    this.editor = new PaintSurface(context.store, context.store.history);
    this.facePicker = new FacePicker(context);
    this.still = new Recogniser(context);
    this.restored = new RestoredFace(context.host);
  }

  private get recogniser(): Recogniser {
    return this.live?.feed ? this.live.recogniser : this.still;
  }

  render(): TemplateResult {
    const { recogniser, editor } = this;
    const {
      live,
      context: { store },
    } = this;
    const feed = live?.feed;
    const absence =
      feed && !live.eyes ? (live.eyes === null ? "Nobody is in view" : "Starting…") : undefined;
    return html`<div
      class="view recognise ${recogniser.stale ? "stale" : ""} ${absence ? "nobody" : ""}"
      .style=${shapeOf(recogniser.question.painting.picture)}
    >
      ${this.sources()}
      <div class="stage card">
        ${this.equation()} ${verdict(recogniser, this.restored.render(recogniser), absence)}
        ${toolbar(editor, FACE_TOOLS[feed ? "snapshots" : store.state.faces])}
        ${this.methodSummary()}
      </div>
      ${feed ? liveBar(live, feed) : nothing}
      ${feed && live.isMoving ? nothing : compareRow(recogniser)} ${whyPanel(recogniser)}
    </div>`;
  }

  actions(): unknown {
    return this.live?.feed ? nothing : this.facePicker.render();
  }

  get isLive(): boolean {
    return !!(this.live?.feed ?? this.live?.problem);
  }

  /** With no file, it starts the camera. */
  takeFile(source?: File): void {
    (this.live ??= new Live(this.context)).start(source);
  }

  shareable(): Shareable {
    if (this.live?.feed && this.live.isMoving) return { lack: "Freeze a frame first." };
    return shareableVerdict(this.recogniser);
  }

  follow(pace: Pace): void {
    (this.live?.feed ? this.live : this.still).follow(pace);
  }

  private sources(): TemplateResult {
    const {
      live,
      context: { store, catalogue },
    } = this;
    const isLive = !!live?.feed;
    return html`<div class="sources">
        ${isLive ? note(`Live, among ${counted(new Set(live.faces.atoms.map(({ label }) => label)).size, "person", "people")}.`) : facesSwitch(store, catalogue)}
        <button
          class="chip"
          part="live"
          title="From your camera. Or drop a video file on the lab."
          aria-pressed=${isLive}
          @click=${() => (isLive ? live.stop() : this.takeFile())}
        >
          ${icon("camera")}${isLive ? "Stop Live" : "Live"}
        </button>
      </div>
      ${live?.problem && html`<p class="complaint" role="alert">${live.problem} A video file that is dropped here plays in the same way.</p>`}`;
  }

  private equation(): TemplateResult {
    const { question, solution, settled, main, store } = this.recogniser;
    // A real cover is not paint, and is not counted.
    const covered = `${percent(question.painting.covered)} ${this.live?.feed ? "painted" : "covered"}`;
    const answer = main.failure ? undefined : solution?.answer;
    const backToChart = (): void => {
      store.history.undo();
      store.update({ view: "measure" });
    };
    const back = html`<button class="link" @click=${backToChart}>Back to the chart</button>`;
    return equation({
      label: "The face as reconstruction plus residual",
      given: html`<figure class="probe">
        ${caption("Face", "Y", covered)}
        ${this.editor.render(question.painting.picture, `${question.truth ?? "Your picture"}, ${covered}`, question.probe.lamp)}
        <p class="hint">
          ${store.visiting ? back : question.probe.isInGallery ? "This very photo is in the gallery" : TOOLS[store.state.tool].hint}
        </p>
      </figure>`,
      fit: {
        title: "Reconstruction",
        notation: "A(x)",
        part: "reconstruction",
        picture: answer?.reconstruction,
      },
      status:
        answer && settled
          ? { words: ending(answer), isWarning: endedBadly(answer) }
          : {
              words: main.failure || this.recogniser !== this.still ? "" : "Solving…",
              isWarning: false,
            },
      rest: { title: "Residual", notation: "Y − A(x)", picture: answer?.residual },
      extra: pixelMap(answer?.pixelMap, "of the main method"),
    });
  }

  /** The method, what it minimises and its leading parameter. The rest are under "Why". */
  private methodSummary(): TemplateResult {
    const {
      store,
      catalogue,
      question: { method },
      chooseMethod,
    } = this.recogniser;
    const leading = activeParameters(method, store.state.parameters).find(
      ({ kind, group }) => kind === "number" && group === "model",
    );
    return methodPanel(
      catalogue.methods,
      method,
      chooseMethod,
      html`<p class="objective" title=${method.summary}>
          ${method.lowestWins ? formula(method.formula) : nothing}
        </p>
        <div part="parameter">
          ${leading ? parameterControl(store, leading) : html`<p class="note untuned">Nothing to tune</p>`}
        </div>`,
    );
  }
}
