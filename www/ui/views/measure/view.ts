import { html, type TemplateResult } from "lit";
import type { MeasuredPoint, RecoveryExperiment } from "../../../api/core.js";
import type { FacesName } from "../../../worker/protocol.js";
import { facesNamed, photoFor } from "../../core/catalogue.js";
import type { MeasureChoices } from "../../core/state/state.js";
import { isSame } from "../../core/values.js";
import type { View, ViewContext } from "../../core/view.js";
import { Run } from "../../core/worker/task.js";
import { Exporter } from "../../widgets/exporter.js";
import { facesSwitch } from "../../widgets/faces-switch.js";
import { runProgress } from "../../widgets/progress.js";
import { axisChoice, experimentChoice, methodChoices, occluderChoice } from "./choices.js";
import { OwnMethod } from "./own-method.js";
import { results } from "./results.js";

/** Without it, Excel takes ×, λ and α for Latin-1. */
const BYTE_ORDER_MARK = "\uFEFF";

const TRIED: Record<FacesName, string> = {
  studio:
    "Each person is one photo, relit, so this ranks the methods and is not recognition accuracy.",
  snapshots: "Each point tries the photos that are held out of the gallery.",
};

const NO_PROBES =
  "There is nothing to measure, since every picture is in the gallery. Bring another photo of someone.";

/** It measures when first shown, and anew for each choice. */
export class MeasureView implements View {
  private choices: MeasureChoices;
  private faces: FacesName;
  private readonly run: Run<"experiment">;
  private readonly exporter: Exporter;
  private readonly own: OwnMethod;
  private failuresOpened = 0;
  private lacksProbes = false;

  constructor(private readonly context: ViewContext) {
    this.exporter = new Exporter(context.host);
    this.own = new OwnMethod(context);
    this.run = new Run(context.host, context.client, "experiment");
    ({ measure: this.choices, faces: this.faces } = context.store.state);
    this.start();
  }

  /** With none, it measures accuracy. */
  private get recovery(): RecoveryExperiment | undefined {
    return this.context.catalogue.experiments.find(({ name }) => name === this.choices.experiment);
  }

  private get occluder(): string {
    return this.choices.occluder ?? this.context.catalogue.occluders[0]?.name ?? "";
  }

  follow(): void {
    const { measure, faces } = this.context.store.state;
    if (isSame(measure, this.choices) && (faces === this.faces || this.recovery)) return;
    [this.choices, this.faces] = [measure, faces];
    this.start();
  }

  takeFile(file: File): void {
    const { store } = this.context;
    if (this.recovery) store.update({ measure: { ...store.state.measure, experiment: null } });
    this.own.take(file);
  }

  render(): TemplateResult {
    const { recovery, run, openFailure, openCell } = this;
    const { catalogue, store } = this.context;
    const title =
      recovery?.title ??
      `How often the best guess is right${this.faces === "studio" ? ", under simulated light" : ""}`;
    const choices = recovery
      ? [axisChoice(store), html`<p class="note">${recovery.description}</p>`]
      : [
          facesSwitch(store, catalogue),
          occluderChoice(store, catalogue.occluders, this.occluder),
          methodChoices(store, catalogue.methods),
        ];
    return html`<div class="measure card">
      <section class="setup" part="setup" aria-label="What to measure">
        ${experimentChoice(store, catalogue.experiments)} ${choices}
        ${this.lacksProbes ? html`<p role="status">${NO_PROBES}</p>` : runProgress(run, { doing: "Measuring…", units: "trials" }, () => this.start())}
        ${this.own.render()}
      </section>
      ${results(this.lacksProbes ? undefined : run.reply, { title, tried: TRIED[this.faces], methods: catalogue.methods, brought: this.own.scored?.series ?? [], openFailure, openCell })}
      ${this.csvButtons()}
    </div>`;
  }

  private start(): void {
    const { recovery, occluder, faces } = this;
    const { catalogue, store } = this.context;
    const probes = facesNamed(catalogue, faces)
      .probes.filter(({ isInGallery }) => !isInGallery)
      .map(({ label, image }) => ({ label, image }));
    const photo = occluder === "photo" ? photoFor(catalogue, store.state) : undefined;
    this.exporter.reset();
    this.lacksProbes = !recovery && probes.length === 0;
    const measurement = {
      faces,
      probes,
      options: { methods: this.choices.methods, occluder, photo },
    };
    this.own.follow(
      recovery || this.lacksProbes
        ? undefined
        : { ...measurement, atoms: facesNamed(catalogue, faces).atoms },
    );
    if (this.lacksProbes) return this.run.cancel();
    this.run.start(
      recovery ? { name: recovery.name, options: { faces: catalogue.builtIn.atoms } } : measurement,
    );
  }

  /** Successive visits to a point show different faces. */
  private readonly openFailure = ({ method, failures }: MeasuredPoint): void => {
    const failure = failures[this.failuresOpened++ % failures.length];
    if (failure) this.context.store.visit({ ...failure, lamp: null, method, parameters: {} });
  };

  /** A map's title is its method's name, and then its step if that is not the usual one. */
  private readonly openCell = (title: string, rank: number, percent: number): void => {
    const { store } = this.context;
    const [{ recover }, [name, step]] = [store.state, title.split(", ")];
    const [outliers, missing] = this.choices.experiment === "grid" ? [percent, 0] : [0, percent];
    store.update({
      view: "recover",
      recover: {
        ...recover,
        scene: "matrix",
        matrix: { rank, outliers, missing, isOwn: false },
        method: { ...recover.method, matrix: name },
        parameters: { ...recover.parameters, [name]: step ? { step } : {} },
      },
    });
  };

  private csvButtons(): TemplateResult {
    const { exporter } = this;
    const csv = this.run.reply && this.run.reply.csv + (this.own.scored?.csv ?? "");
    const name =
      this.recovery?.name ?? `${this.faces === "studio" ? "studio" : "accuracy"}-${this.occluder}`;
    const save = (text: string): unknown =>
      exporter.save(
        `${name}.csv`,
        new Blob([BYTE_ORDER_MARK, text], { type: "text/csv;charset=utf-8" }),
      );
    return html`<div class="csv" part="csv">
      <button class="button" aria-disabled=${!csv} @click=${() => csv && save(csv)}>
        Download CSV
      </button>
      <button
        class="button"
        aria-disabled=${!csv}
        @click=${() => csv && exporter.copyText("CSV", csv)}
      >
        Copy CSV
      </button>
      ${exporter.render("note")}
    </div>`;
  }
}
