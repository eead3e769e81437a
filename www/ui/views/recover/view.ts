import { html, nothing, type TemplateResult } from "lit";
import type { Tuning } from "../../core/options.js";
import type { Shareable } from "../../core/shareable.js";
import { sliceOf, type Pace } from "../../core/slice.js";
import type { SceneName } from "../../core/state/recover.js";
import { PICTURE_TOOLS, TOOLS } from "../../core/state/tools.js";
import type { View, ViewContext } from "../../core/view.js";
import { percent, relative } from "../../core/words.js";
import { disclosure } from "../../widgets/controls.js";
import { caption, equation } from "../../widgets/equation.js";
import { methodPanel } from "../../widgets/method/menu.js";
import { methodSettings } from "../../widgets/method/settings.js";
import { PaintSurface } from "../../widgets/paint/surface.js";
import { toolbar } from "../../widgets/paint/toolbar.js";
import { shapeOf } from "../../widgets/picture.js";
import { runProgress } from "../../widgets/progress.js";
import { groupings } from "./crowd.js";
import { Recoverer } from "./recoverer.js";
import { sceneBar } from "./scene-bar.js";
import { leftoverWords, methodCards } from "./separation.js";
import { shareableRecovery } from "./shareable.js";
import { spectra } from "./spectra.js";

export class RecoverView implements View {
  private readonly recoverer: Recoverer;
  /** Each scene has its own marks to undo. */
  private readonly editors: Partial<Record<SceneName, PaintSurface>> = {};

  constructor(context: ViewContext) {
    this.recoverer = new Recoverer(context);
  }

  get editor(): PaintSurface {
    const { choices } = this.recoverer;
    const { scene } = choices.state;
    return (this.editors[scene] ??= new PaintSurface(sliceOf(sliceOf(choices, "paint"), scene)));
  }

  render(): TemplateResult {
    const { recoverer, editor } = this;
    const { choices, context, method, run, stale, painting } = recoverer;
    const crowd = choices.state.scene === "clusters";
    const leftover = leftoverWords(recoverer.separationOf());
    const isFinal = !editor.isDown && !stale && run.status === "finished";
    const progress = runProgress(run, { doing: "Solving…", units: "solved" }, recoverer.restart);
    return html`<div
      class="view recover ${stale ? "stale" : ""}"
      .style=${shapeOf(painting.picture)}
    >
      <p class="spoken" role="status">${isFinal ? this.outcome() : ""}</p>
      ${sceneBar(recoverer)}
      <div class="stage card ${crowd ? "crowd" : ""}">
        ${crowd ? this.crowd() : this.separation()} ${toolbar(editor, PICTURE_TOOLS)}
        ${methodPanel(context.catalogue.recoveryMethods, method, recoverer.chooseMethod, progress)}
      </div>
      ${leftover && html`<p class="leftover card">${leftover}</p>`}
      ${crowd ? nothing : methodCards(recoverer)} ${this.settings()}
    </div>`;
  }

  shareable(): Shareable {
    return shareableRecovery(this.recoverer);
  }

  follow(pace: Pace): void {
    this.recoverer.follow(pace);
  }

  private outcome(): string {
    const { clustering, method, painting } = this.recoverer;
    const found = this.recoverer.separationOf();
    if (found) {
      return `${method.short}, with ${percent(painting.covered)} covered: error ${relative(found.error)}, rank ${found.rank}. ${leftoverWords(found)}`;
    }
    const [before, after] =
      clustering.reply?.groupings.map(({ accuracy = 0 }) => percent(accuracy)) ?? [];
    return `In the right group: ${before} without cleaning, ${after} cleaned by ${method.short}.`;
  }

  private separation(): TemplateResult[] {
    const { recoverer } = this;
    const [found, { reply }] = [recoverer.separationOf(), recoverer.separating];
    const words =
      found && reply && `Error ${relative(found.error)}, from ${relative(reply.before.error)}`;
    return [
      equation({
        label: "The picture as low rank plus damage",
        given: this.paintable("Damaged", `${percent(recoverer.painting.covered)} covered`),
        fit: {
          title: "Recovered",
          notation: "L",
          aside: found && `rank ${found.rank}`,
          part: "recovered",
          picture: found?.lowRank,
        },
        status: { words, isWarning: !!found?.leftover },
        rest: { title: "Damage", notation: "S", picture: found?.sparse },
      }),
      spectra(reply, found),
    ];
  }

  private crowd(): TemplateResult {
    return html`<div class="equation">${this.paintable("Who is who?", "one person a row")}</div>
      <div class="groupings">${groupings(this.recoverer)}</div>`;
  }

  private paintable(title: string, aside: string): TemplateResult {
    return html`<figure class="probe">
      ${caption(title, "D", aside)}
      ${this.editor.render(this.recoverer.painting.picture, `${title}, ${aside}`)}
      <p class="hint">${TOOLS[this.editor.slice.state.tool].hint}</p>
    </figure>`;
  }

  private settings(): TemplateResult {
    const { choices, method } = this.recoverer;
    const { settingsOpen, parameters } = choices.state;
    const tuning: Tuning = {
      state: { parameters: parameters[method.name] ?? {} },
      update: ({ parameters = {} }, pace) =>
        sliceOf(choices, "parameters").update({ [method.name]: parameters }, pace),
    };
    const toggle = (): void => choices.update({ settingsOpen: !settingsOpen });
    return html`<section class="why card" part="why" aria-label="Settings">
      ${disclosure("Settings", `${method.short}’s formula and parameters`, settingsOpen, toggle)}
      ${settingsOpen ? methodSettings(tuning, method, "Minimise") : nothing}
    </section>`;
  }
}
