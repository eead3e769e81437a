import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Faces } from "../catalogue.js";
import { iconButton } from "../controls.js";
import { percent } from "../format.js";
import { handleHistoryKey } from "../paint/shortcuts.js";
import { PaintSurface } from "../paint/surface.js";
import { twoTapsSwitch } from "../paint/two-taps.js";
import { sliceOf, type Pace, type Slice } from "../store.js";
import type { View, ViewContext } from "../view.js";
import { answer } from "./answer.js";
import { LessonEasel } from "./easel.js";
import { figure } from "./figures.js";
import { Findings, type Example } from "./findings.js";
import { nextButton, stepButtons } from "./navigation.js";
import { results } from "./results.js";
import { atStep, openingLesson, type LessonState } from "./state.js";
import type { Step } from "./step.js";
import { STEPS } from "./steps/index.js";

/** More than one person's photos, and it shares no factor with their number, so all come round. */
const FACE_STRIDE = 7;

export class LessonView implements View {
  private readonly lesson: Slice<LessonState>;
  private readonly faces: Faces;
  private readonly findings: Findings;
  private painter: { step: number; easel: LessonEasel; surface: PaintSurface };

  constructor(private readonly context: ViewContext) {
    const { store, catalogue, builtInClient, host } = context;
    this.lesson = sliceOf(store, "lesson");
    this.faces = catalogue.builtIn;
    this.findings = new Findings(this.faces.probes, builtInClient, () => host.requestUpdate());
    this.painter = this.newPainter();
    this.follow("resting");
  }

  private get step(): Step {
    return STEPS[this.lesson.state.step - 1] ?? STEPS[0];
  }

  render(): TemplateResult {
    const { lesson, step } = this;
    const number = lesson.state.step;
    const { width, height } = this.faces.atoms[0]?.image ?? {};
    return html`<div class="view" .style=${`--picture-shape: ${width} / ${height}`}>
      ${stepButtons(number, (to) => void this.go(to))}
      <div class="lesson card">
        <div class="story">
          <h2 tabindex="-1">${step.title}</h2>
          ${step.story}
          <p class="task"><b>Try it</b> ${step.task}</p>
        </div>
        ${keyed(number, this.bench())}
        <div class="quiz">
          <p class="question">${step.question}</p>
          ${this.context.store.state.hide.includes("answer") ? nothing : answer(lesson, step)}
          ${nextButton(number, (to) => this.go(to))}
        </div>
      </div>
    </div>`;
  }

  follow(pace: Pace): void {
    const { state } = this.lesson;
    if (state.step !== this.painter.step) {
      this.painter = this.newPainter();
      this.findings.clear();
    }
    const trial = this.step.trial?.(state);
    const probe = this.faces.probes[state.probe];
    if (!trial || !probe || this.context.store.state.view !== "lesson")
      return this.findings.clear();
    const marks = [...(trial.marks ?? []), ...state.marks];
    this.findings.follow(probe, { shift: 0, stranger: false, ...trial, marks }, pace);
  }

  onKey(event: KeyboardEvent): void {
    if (!this.painter.surface.dragging) handleHistoryKey(event, this.painter.easel);
  }

  dispose(): void {
    this.findings.clear();
  }

  private bench(): TemplateResult {
    const { lesson, step, findings, faces } = this;
    const { example, solved } = findings;
    const scene = { state: lesson.state, answers: solved?.answers ?? [], atoms: faces.atoms };
    return html`<div class="bench">
      <div class="knobs">${step.controls(lesson)}</div>
      <div class="exhibits">${example && this.face(example)} ${step.figures(scene)}</div>
      ${example && results(findings, this.context.catalogue.methods, faces.probes.length)}
      ${step.afterword ? html`<p class="afterword">${step.afterword}</p>` : nothing}
    </div>`;
  }

  private face({ probe, painting }: Example): TemplateResult {
    const { lesson } = this;
    const { easel, surface } = this.painter;
    const covered = `${percent(painting.covered)} covered`;
    const another = (): void =>
      lesson.update({ probe: (lesson.state.probe + FACE_STRIDE) % this.faces.probes.length });
    const restart = (): void => {
      const { step, revealed } = lesson.state;
      easel.checkpoint();
      lesson.update({ ...openingLesson(step), revealed });
    };
    return figure(
      `${probe.label}, ${covered}`,
      html`${surface.render(painting.picture, `${probe.label}, ${covered}. Paint here.`)}
        <div class="face-tools">
          <span class="note">Paint on it</span>
          ${iconButton("shuffle", "Another face", another)} ${twoTapsSwitch(easel)}
          ${iconButton("undo", "Undo", () => easel.history.undo(), easel.history.canUndo)}
          ${iconButton("clear", "Start this step again", restart)}
        </div>`,
      "subject",
    );
  }

  private async go(step: number): Promise<void> {
    const { store } = this.context;
    store.update(atStep(store.state, step));
    await this.context.host.updateComplete;
  }

  /** Each step has its own history of marks. */
  private newPainter(): LessonView["painter"] {
    const easel = new LessonEasel(this.lesson);
    return { step: this.lesson.state.step, easel, surface: new PaintSurface(easel) };
  }
}
