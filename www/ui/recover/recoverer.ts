import type { Method, MethodOptions, Painting } from "../../api/core.js";
import { methodNamed } from "../catalogue.js";
import { optionsFor } from "../method/options.js";
import { Painter } from "../paint/painter.js";
import { Run } from "../run/run.js";
import { sliceOf, type Pace, type Slice } from "../store.js";
import type { ViewContext } from "../view.js";
import type { RecoverState } from "./state.js";
import { Subjects, type Subject } from "./subjects.js";

/** A pointer or a keyboard that is still for this long counts as resting. */
const REST_MS = 200;

/** Keeps the Recover view's run in step with the state. */
export class Recoverer {
  readonly choices: Slice<RecoverState>;
  readonly subjects: Subjects;
  /** The scene on show has one of these. */
  separating?: Run<"recover">;
  clustering?: Run<"cluster">;
  private asked?: { painting: Painting; methods: string };
  private restTimer?: ReturnType<typeof setTimeout>;
  private readonly painter = new Painter();

  constructor(readonly context: ViewContext) {
    this.choices = sliceOf(context.store, "recover");
    this.subjects = new Subjects(context.catalogue);
    this.follow("resting");
  }

  get allMethods(): Method[] {
    return this.context.catalogue.recoveryMethods;
  }

  get method(): Method {
    const { method, scene } = this.choices.state;
    return methodNamed({ methods: this.allMethods }, method[scene]);
  }

  /** Those that run. */
  get methods(): Method[] {
    const { method } = this;
    if (this.choices.state.scene === "clusters") return [method];
    return this.allMethods.filter((each) => each.featured || each === method);
  }

  get subject(): Subject {
    const { scene, picture, faces, clusters } = this.choices.state;
    if (scene === "picture") return this.subjects.picture(picture);
    return scene === "faces" ? this.subjects.faces(faces) : this.subjects.clusters(clusters);
  }

  get painting(): Painting {
    const { scene, paint } = this.choices.state;
    return this.painter.paint(this.subject.picture, paint[scene].marks);
  }

  get run(): Run<"recover"> | Run<"cluster"> | undefined {
    return this.separating ?? this.clustering;
  }

  /** Whether what is on show answers an earlier question, while the user is still changing it. */
  get stale(): boolean {
    const methods = JSON.stringify(this.options);
    return this.asked?.painting !== this.painting || this.asked.methods !== methods;
  }

  readonly chooseMethod = (name: string): void => {
    sliceOf(this.choices, "method").update({ [this.choices.state.scene]: name });
  };

  follow(pace: Pace): void {
    clearTimeout(this.restTimer);
    if (!this.stale) return;
    if (pace === "resting") this.restart();
    else this.restTimer = setTimeout(this.restart, REST_MS);
  }

  readonly restart = (): void => {
    const { client } = this.context;
    const { scene, clusters } = this.choices.state;
    const { painting, options: methods, changed } = this;
    const damaged = painting.picture;
    this.stop();
    this.asked = { painting, methods: JSON.stringify(methods) };
    this.separating = this.clustering = undefined;
    if (scene === "clusters") {
      const { grid, labels } = this.subjects.clusters(clusters);
      const [clean = {}] = methods;
      this.clustering = new Run("cluster", { damaged, grid, labels, clean }, client, changed);
    } else {
      const { picture: original, grid } = this.subject;
      this.separating = new Run("recover", { original, damaged, grid, methods }, client, changed);
    }
    changed();
  };

  dispose(): void {
    this.stop();
    this.subjects.dispose();
  }

  private stop(): void {
    clearTimeout(this.restTimer);
    this.run?.cancel();
  }

  private get options(): MethodOptions[] {
    const { parameters } = this.choices.state;
    return this.methods.map((method) => optionsFor(method, parameters[method.name] ?? {}));
  }

  private readonly changed = (): void => {
    const { store, host } = this.context;
    if (store.state.view === "recover") host.requestUpdate();
  };
}
