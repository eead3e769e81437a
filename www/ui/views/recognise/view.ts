import { html, nothing, type TemplateResult } from "lit";
import { activeParameters } from "../../core/options.js";
import { endedBadly, ending } from "../../core/outcome.js";
import type { Shareable } from "../../core/shareable.js";
import type { Pace } from "../../core/slice.js";
import { FACE_TOOLS, TOOLS } from "../../core/state/tools.js";
import type { View, ViewContext } from "../../core/view.js";
import { percent } from "../../core/words.js";
import { caption, equation } from "../../widgets/equation.js";
import { facesSwitch } from "../../widgets/faces-switch.js";
import { formula } from "../../widgets/formula.js";
import { methodPanel } from "../../widgets/method/menu.js";
import { parameterControl } from "../../widgets/method/parameter.js";
import { PaintSurface } from "../../widgets/paint/surface.js";
import { toolbar } from "../../widgets/paint/toolbar.js";
import { shapeOf } from "../../widgets/picture.js";
import { pixelMap } from "../../widgets/pixel-map.js";
import { compareRow } from "./compare.js";
import { FacePicker } from "./face-picker.js";
import { Recogniser } from "./recogniser.js";
import { RestoredFace } from "./restored.js";
import { shareableVerdict } from "./shareable.js";
import { verdict } from "./verdict.js";
import { whyPanel } from "./why.js";

export class RecogniseView implements View {
  readonly editor: PaintSurface;
  private readonly recogniser: Recogniser;
  private readonly facePicker: FacePicker;
  private readonly restored: RestoredFace;

  constructor(private readonly context: ViewContext) {
    this.editor = new PaintSurface(context.store, context.store.history);
    this.facePicker = new FacePicker(context);
    this.recogniser = new Recogniser(context);
    this.restored = new RestoredFace(context.host, this.recogniser);
  }

  render(): TemplateResult {
    const { recogniser, editor } = this;
    const { store, catalogue } = this.context;
    return html`<div
      class="view recognise ${recogniser.stale ? "stale" : ""}"
      .style=${shapeOf(recogniser.question.painting.picture)}
    >
      ${facesSwitch(store, catalogue)}
      <div class="stage card">
        ${this.equation()} ${verdict(recogniser, this.restored.render())}
        ${toolbar(editor, FACE_TOOLS[store.state.faces])} ${this.methodSummary()}
      </div>
      ${compareRow(recogniser)} ${whyPanel(recogniser)}
    </div>`;
  }

  actions(): TemplateResult {
    return this.facePicker.render();
  }

  shareable(): Shareable {
    return shareableVerdict(this.recogniser);
  }

  follow(pace: Pace): void {
    this.recogniser.follow(pace);
  }

  private equation(): TemplateResult {
    const { question, solution, settled, main, store } = this.recogniser;
    const covered = `${percent(question.painting.covered)} covered`;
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
        <p class="hint">${store.visiting ? back : TOOLS[store.state.tool].hint}</p>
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
          : { words: main.failure ? "" : "Solving…", isWarning: false },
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
