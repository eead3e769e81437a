import { html, nothing, type TemplateResult } from "lit";
import { unwritable } from "../../../api/pictures.js";
import type { Tuning } from "../../core/options.js";
import { ending } from "../../core/outcome.js";
import type { Shareable } from "../../core/shareable.js";
import { sliceOf, type Pace } from "../../core/slice.js";
import type { PaintedScene } from "../../core/state/recover.js";
import { PICTURE_TOOLS, TOOLS } from "../../core/state/tools.js";
import type { View, ViewContext } from "../../core/view.js";
import { percent, relative } from "../../core/words.js";
import { disclosure } from "../../widgets/controls.js";
import { caption, equation } from "../../widgets/equation.js";
import { methodPanel } from "../../widgets/method/menu.js";
import { methodSettings } from "../../widgets/method/settings.js";
import { PaintSurface } from "../../widgets/paint/surface.js";
import { toolbar } from "../../widgets/paint/toolbar.js";
import { canvas, shapeOf } from "../../widgets/picture.js";
import { runProgress } from "../../widgets/progress.js";
import { Answers } from "./answers.js";
import { groupings } from "./crowd.js";
import { errorWords, largeLayers, panelsOf } from "./panels.js";
import { Player } from "./player.js";
import { Recoverer } from "./recoverer.js";
import { sceneBar } from "./scene-bar.js";
import { leftoverWords, methodCards } from "./separation.js";
import { shareableRecovery } from "./shareable.js";
import { spectra } from "./spectra.js";

export class RecoverView implements View {
  private readonly recoverer: Recoverer;
  private readonly player: Player;
  private readonly answers: Answers;
  /** Each scene has its own marks to undo. */
  private readonly editors: Partial<Record<PaintedScene, PaintSurface>> = {};

  constructor(context: ViewContext) {
    this.recoverer = new Recoverer(context);
    this.answers = new Answers(this.recoverer);
    this.player = new Player(context, this.recoverer.choices);
  }

  get editor(): PaintSurface | undefined {
    const { choices, paintedScene: scene } = this.recoverer;
    return (
      scene && (this.editors[scene] ??= new PaintSurface(sliceOf(sliceOf(choices, "paint"), scene)))
    );
  }

  render(): TemplateResult {
    const { recoverer, editor } = this;
    const { choices, context, method, run, stale, painting, subject, intake } = recoverer;
    const [{ scene }, { frames }] = [choices.state, subject];
    const found = recoverer.separationOf();
    const leftover = leftoverWords(found);
    const isFinal = !editor?.isDown && !stale && run.status === "finished";
    const progress = runProgress(run, { doing: "Solving…", units: "solved" }, recoverer.restart);
    const hasCards = recoverer.methods.length > 1;
    const layout = scene === "clusters" ? "crowd" : frames ? "played" : "";
    return html`<div
      data-scene=${scene}
      class="view recover ${stale ? "stale" : ""}"
      .style=${shapeOf(scene === "matrix" ? undefined : (frames ?? painting.picture))}
    >
      <p class="spoken" role="status">${isFinal ? this.outcome() : ""}</p>
      ${sceneBar(recoverer)} ${intake.render()}
      <div class="stage card ${layout}">
        ${scene === "clusters" ? this.crowd() : this.separation()}
        ${editor && toolbar(editor, PICTURE_TOOLS)}
        ${frames && this.player.render(frames, scene === "video" ? "Frame" : "Photo")}
        ${methodPanel(context.catalogue.recoveryMethods, method, recoverer.chooseMethod, progress)}
      </div>
      ${scene === "matrix" && !subject.original ? this.answers.render(isFinal) : nothing}
      ${leftover && html`<p class="leftover card">${leftover}</p>`}
      ${hasCards ? methodCards(recoverer) : nothing} ${this.settings()}
    </div>`;
  }

  shareable(): Shareable {
    return shareableRecovery(this.recoverer);
  }

  follow(pace: Pace): void {
    this.recoverer.follow(pace);
  }

  takeFile(file: File): void {
    this.recoverer.intake.take(file);
  }

  private outcome(): string {
    const { clustering, method, painting, paintedScene } = this.recoverer;
    const found = this.recoverer.separationOf();
    if (found) {
      const covered = paintedScene ? `, with ${percent(painting.covered)} covered` : "";
      const error = found.error === undefined ? "" : `error ${relative(found.error)}, `;
      return `${method.short}${covered}: ${error}rank ${found.rank}. ${leftoverWords(found)}`;
    }
    const [before, after] =
      clustering.reply?.groupings.map(({ accuracy = 0 }) => percent(accuracy)) ?? [];
    return `In the right group: ${before} without cleaning, ${after} cleaned by ${method.short}.`;
  }

  private separation(): unknown[] {
    const { recoverer, editor } = this;
    const { frames, picture } = recoverer.subject;
    const found = recoverer.separationOf();
    const { titles, given, lowRank, sparse, palettes } = panelsOf(
      recoverer,
      found,
      frames && this.player.at(frames),
    );
    const size = frames ? undefined : `${picture.height} × ${picture.width}`;
    const isDone = found?.status === "converged";
    const standing =
      found &&
      (isDone
        ? largeLayers(found)
        : found.status === "running"
          ? `Step ${found.iterations}`
          : ending(found));
    return [
      equation({
        label: `${titles[0]}, as low rank plus sparse`,
        given: editor
          ? this.paintable(editor, titles[0], `${percent(recoverer.painting.covered)} covered`)
          : html`<figure class="probe">
              ${caption(titles[0], "D", size)} ${canvas(given, palettes[0], titles[0])}
            </figure>`,
        fit: {
          title: titles[1],
          notation: "L",
          aside: found && `rank ${found.rank}`,
          part: "recovered",
          picture: lowRank,
        },
        status: { words: errorWords(recoverer, found) || standing, isWarning: !!found?.leftover },
        rest: { title: titles[2], notation: "S", picture: sparse },
        palettes,
      }),
      frames ? nothing : spectra(recoverer.separating.reply, found),
    ];
  }

  private crowd(): TemplateResult {
    const { editor } = this;
    return html`<div class="equation">
        ${editor && this.paintable(editor, "Who is who?", "one person a row")}
      </div>
      <div class="groupings">${groupings(this.recoverer)}</div>`;
  }

  private paintable(editor: PaintSurface, title: string, aside: string): TemplateResult {
    const { tool, toolSettings } = editor.slice.state;
    const boxed = tool === "text" ? [...new Set(unwritable(toolSettings.text))] : [];
    const lacking = `The font has no ${boxed.slice(0, 4).join(" ")}, so it draws boxes`;
    return html`<figure class="probe">
      ${caption(title, "D", aside)}
      ${editor.render(this.recoverer.painting.picture, `${title}, ${aside}`)}
      <p class="hint" aria-live="polite">${boxed.length > 0 ? lacking : TOOLS[tool].hint}</p>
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
