import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Exercise } from "../../../worker/exercise.js";
import type { Faces } from "../../core/catalogue.js";
import { sliceOf, type Pace, type Slice } from "../../core/slice.js";
import { atStep, openingLesson, type LessonState } from "../../core/state/lesson.js";
import { USUAL_SETTINGS, type PaintState, type ToolName } from "../../core/state/tools.js";
import { UndoStack } from "../../core/undo.js";
import { differences, isSame } from "../../core/values.js";
import type { View, ViewContext } from "../../core/view.js";
import { percent } from "../../core/words.js";
import { Task } from "../../core/worker/task.js";
import { iconButton } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { moveFocus } from "../../widgets/keys.js";
import { PaintSurface } from "../../widgets/paint/surface.js";
import { twoTapsSwitch } from "../../widgets/paint/toolbar.js";
import { shapeOf } from "../../widgets/picture.js";
import { Findings, type Example } from "./findings.js";
import { results } from "./results.js";
import { figure } from "./steps/figures.js";
import { STEPS } from "./steps/index.js";
import { facesOf, treatmentOf, type Step } from "./steps/step.js";

/** More than one person's photos, and it shares no factor with their number, so all come round. */
const FACE_STRIDE = 7;

export class LessonView implements View {
  editor: PaintSurface;
  private history: UndoStack<LessonState & PaintState>;
  private editedStep: number;
  private exercise?: Exercise;
  private readonly lesson: Slice<LessonState & PaintState>;
  private readonly faces: Faces;
  private readonly findings: Findings;
  private readonly splitting: Task<"exercise">;

  constructor(private readonly context: ViewContext) {
    const lesson = sliceOf(context.store, "lesson");
    // A step has one tool: the lamp on the Studio, or else the usual brush.
    this.lesson = {
      get state() {
        const isLit = STEPS[lesson.state.step - 1]?.faces?.(lesson.state) === "studio";
        const tool: ToolName = isLit ? "lamp" : "brush";
        return { ...lesson.state, tool, toolSettings: USUAL_SETTINGS };
      },
      update: (changes, pace) => lesson.update(changes, pace),
    };
    this.faces = context.catalogue.builtIn;
    this.findings = new Findings(context);
    this.splitting = new Task(context.host, context.builtInClient, "exercise", (asked) => asked);
    this.editedStep = lesson.state.step;
    this.history = new UndoStack(this.lesson);
    this.editor = new PaintSurface(this.lesson, this.history);
    this.follow("resting");
  }

  private get step(): Step {
    return STEPS[this.lesson.state.step - 1] ?? STEPS[0];
  }

  render(): TemplateResult {
    const { lesson, step } = this;
    const number = lesson.state.step;
    return html`<div
      class="view"
      .style=${shapeOf(facesOf(step, lesson.state, this.context.catalogue).atoms[0]?.image)}
    >
      ${stepButtons(number, (to) => void this.go(to))}
      <div class="lesson card">
        <div class="story">
          <h2 tabindex="-1">${step.title}</h2>
          ${step.story}
          <p class="task"><b>Try it</b> ${step.task}</p>
        </div>
        ${keyed(number, this.demonstration())}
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
    if (state.step !== this.editedStep) {
      [this.editedStep, this.history] = [state.step, new UndoStack(this.lesson)];
      this.editor = new PaintSurface(this.lesson, this.history);
      this.findings.clear();
      this.splitting.clear();
    }
    const exercise = this.context.host.isShown ? this.step.exercise?.(state) : undefined;
    if (exercise && !isSame(exercise, this.exercise)) this.splitting.askNext(exercise);
    this.exercise = exercise;
    const treatment = treatmentOf(this.step, state);
    const { faces, probe } = facesOf(this.step, state, this.context.catalogue);
    if (!treatment || !this.context.host.isShown) return this.findings.clear();
    const { shuffle, seed } = state;
    this.findings.follow(
      { faces, probe, treatment, shuffling: shuffle === "none" ? undefined : [shuffle, seed] },
      pace,
    );
  }

  private demonstration(): TemplateResult {
    const { lesson, step, findings, faces } = this;
    const { example, solving } = findings;
    const { atoms } = facesOf(step, lesson.state, this.context.catalogue);
    const solved = solving.answered?.faces === example?.faces ? solving.reply : undefined;
    const scene = {
      state: lesson.state,
      atoms,
      answers: [],
      exercise: this.splitting.reply,
      ...solved,
    };
    return html`<div class="bench">
      <div class="knobs">${step.controls(lesson)}</div>
      <div class="exhibits" aria-busy=${this.splitting.status === "running"}>
        ${example && this.face(example)} ${step.figures(scene)}
      </div>
      ${example && !example.faces ? results(findings, this.context.catalogue.methods, faces.probes.length) : nothing}
      ${step.afterword ? html`<p class="afterword">${step.afterword}</p>` : nothing}
    </div>`;
  }

  private face({ probe, painting }: Example): TemplateResult {
    const { lesson, editor, history } = this;
    const covered = `${percent(painting.covered)} covered`;
    const another = (): void =>
      lesson.update({ probe: (lesson.state.probe + FACE_STRIDE) % this.faces.probes.length });
    const restart = (): void => {
      const { step, revealed } = lesson.state;
      const opening = { ...openingLesson(step), revealed };
      history.record(Object.keys(differences(opening, lesson.state)) as (keyof LessonState)[]);
      lesson.update(opening);
    };
    return figure(
      `${probe.label}, ${covered}`,
      html`${editor.render(painting.picture, `${probe.label}, ${covered}`)}
        <div class="face-tools">
          <span class="note"
            >${lesson.state.tool === "lamp" ? "Drag the lamp" : "Paint on it"}</span
          >
          ${iconButton("shuffle", "Another face", another)} ${twoTapsSwitch(editor)}
          ${iconButton("undo", "Undo", () => history.undo(), history.canUndo)}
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
}

function answer(lesson: Slice<LessonState>, step: Step): TemplateResult {
  const { revealed } = lesson.state;
  return html`<div class="answer" part="answer">
    <button
      class="button"
      aria-expanded=${revealed}
      @click=${() => lesson.update({ revealed: !revealed })}
    >
      ${revealed ? "Hide" : "Reveal"} the answer
    </button>
    ${revealed ? step.answer.map((paragraph) => html`<p>${paragraph}</p>`) : nothing}
  </div>`;
}

function stepButtons(current: number, go: (step: number) => void): TemplateResult {
  return html`<nav class="lesson-steps" part="steps" aria-label="Steps" @keydown=${moveFocus}>
    ${STEPS.map(
      ({ name }, index) =>
        html`<button
          aria-label="${index + 1} ${name}"
          aria-current=${index + 1 === current ? "step" : "false"}
          @click=${() => go(index + 1)}
        >
          <b>${index + 1}</b> <span>${name}</span>
        </button>`,
    )}
  </nav>`;
}

/** The focus goes to the title, so that the next step is read, and seen, from its start. */
function nextButton(current: number, go: (step: number) => Promise<void>): TemplateResult {
  const next = (current % STEPS.length) + 1;
  const press = async ({ currentTarget }: Event): Promise<void> => {
    const card = (currentTarget as Element).closest(".lesson");
    await go(next);
    card?.querySelector("h2")?.focus();
  };
  return html`<button class="button next" part="steps" @click=${press}>
    ${next > current ? "Next step" : "Back to step 1"} ${icon("chevron")}
  </button>`;
}
