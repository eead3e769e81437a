import type { Method, MethodOptions, Painting, Picture } from "../../../api/core.js";
import type { Separation } from "../../../worker/protocol.js";
import { named } from "../../core/catalogue.js";
import { optionsFor } from "../../core/options.js";
import { Painter } from "../../core/painter.js";
import { sliceOf, type Pace, type Slice } from "../../core/slice.js";
import type { PaintedScene, RecoverState } from "../../core/state/recover.js";
import { isSame, memo } from "../../core/values.js";
import type { ViewContext } from "../../core/view.js";
import { Run, Task } from "../../core/worker/task.js";
import { Intake } from "./intake.js";
import { NINE, type Person } from "./people.js";
import { Subjects, type Subject } from "./subjects.js";

/** With a handful of photos in different poses, the usual λ takes much of each face for damage. */
const FEW_PHOTOS_LAMBDA = 1.4;
/** Under lamps that lie close together, shadows repeat, and the usual λ keeps them. */
const STUDIO_LAMBDA = 0.4;

/** Keeps the Recover view's run in step with the state. */
export class Recoverer {
  readonly choices: Slice<RecoverState>;
  readonly subjects: Subjects;
  readonly intake: Intake;
  /** Only the scene on show has been asked anything. */
  readonly separating: Run<"recover">;
  readonly clustering: Run<"cluster">;
  private readonly cutting: Task<"cut">;
  private asked?: { painting: Painting; options: MethodOptions[]; cover?: Float32Array };
  private pace: Pace = "resting";
  private readonly painter = new Painter();
  private readonly cutFor = memo((picture: Picture, rank: number) => ({ picture, rank }));
  private readonly unpainted = memo((picture: Picture): Painting => ({ picture, covered: 0 }));

  constructor(readonly context: ViewContext) {
    const { host, client, store, catalogue } = context;
    this.choices = sliceOf(store, "recover");
    this.subjects = new Subjects(catalogue);
    this.intake = new Intake(context, this.choices);
    this.separating = new Run(host, client, "recover");
    this.clustering = new Run(host, client, "cluster");
    this.cutting = new Task(host, client, "cut", (request) => request);
    this.cutting.onReply = () => this.follow(this.pace);
    this.follow("resting");
  }

  get method(): Method {
    const { method, scene } = this.choices.state;
    return named(this.context.catalogue.recoveryMethods, method[scene]);
  }

  /** Those that run. Only a small problem with a known truth is given to several. */
  get methods(): Method[] {
    const { method } = this;
    if (this.choices.state.scene !== "picture" && !this.subject.original) return [method];
    return this.context.catalogue.recoveryMethods.filter(
      (each) => each.featured || each === method,
    );
  }

  get people(): Person[] {
    return this.subjects.people[this.context.store.state.faces];
  }

  get person(): Person {
    return this.people[this.choices.state.faces.person] ?? this.people[0];
  }

  get subject(): Subject {
    const { subjects } = this;
    const { scene, picture, faces, video, matrix, clusters } = this.choices.state;
    const { clip, matrix: own } = this.context.pictures.brought;
    switch (scene) {
      case "picture": {
        const cut = picture.isCut ? this.cutting.reply : undefined;
        return subjects.picture(
          cut ?? subjects.whole(picture.source),
          picture.source,
          picture.isCut,
        );
      }
      case "faces":
        return subjects.person(this.person, faces.all, this.context.pictures.inUse.entries);
      case "video":
        return subjects.video(video.isOwn ? clip?.frames : undefined);
      case "matrix":
        if (own && matrix.isOwn) return subjects.matrix(own.picture);
        return subjects.planted(matrix.rank, matrix.outliers, matrix.missing);
      case "clusters":
        return subjects.clusters(clusters);
    }
  }

  /** The scene, if it can be painted on. */
  get paintedScene(): PaintedScene | undefined {
    const { scene } = this.choices.state;
    return scene === "video" || scene === "matrix" || this.subject.frames ? undefined : scene;
  }

  get painting(): Painting {
    const { paintedScene: scene, subject, choices } = this;
    if (!scene) return this.unpainted(subject.picture);
    return this.painter.paint(subject.picture, choices.state.paint[scene].marks);
  }

  /** Where the paint is, if the solver is to be told. */
  get cover(): Float32Array | undefined {
    const { scene, picture } = this.choices.state;
    return scene === "picture" && picture.knowsPaint && this.painting
      ? this.painter.cover
      : undefined;
  }

  get run(): Run<"recover"> | Run<"cluster"> {
    return this.choices.state.scene === "clusters" ? this.clustering : this.separating;
  }

  /** Whether what is on show answers an earlier question, while the user is still changing it. */
  get stale(): boolean {
    const { asked, painting, cover, options } = this;
    return asked?.painting !== painting || asked.cover !== cover || !isSame(asked.options, options);
  }

  readonly chooseMethod = (name: string): void => {
    sliceOf(this.choices, "method").update({ [this.choices.state.scene]: name });
  };

  separationOf({ name }: Method = this.method): Separation | undefined {
    const { asked, reply } = this.separating;
    if (asked?.damaged.data.length !== this.painting.picture.data.length) return undefined;
    return reply?.separations[asked.methods.findIndex(({ method }) => method === name)];
  }

  optionsOf(method: Method): MethodOptions {
    return {
      ...this.sceneOptions(method),
      ...optionsFor(method, this.choices.state.parameters[method.name] ?? {}),
    };
  }

  follow(pace: Pace): void {
    const { scene, picture } = this.choices.state;
    this.pace = pace;
    if (scene === "picture" && picture.isCut) {
      const cut = this.cutFor(this.subjects.whole(picture.source), picture.rank);
      if (this.cutting.answered !== cut) {
        this.separating.cancel();
        this.separating.status = "running";
        this.asked = undefined;
        return this.cutting.askNext(cut);
      }
    }
    if (pace !== "moving" && this.stale) this.restart();
  }

  readonly restart = (): void => {
    const { scene, picture, clusters } = this.choices.state;
    const { painting, cover, options: methods } = this;
    const damaged = painting.picture;
    this.asked = { painting, cover, options: methods };
    if (scene === "clusters") {
      const { grid, labels } = this.subjects.clusters(clusters);
      this.separating.clear();
      this.clustering.start({ damaged, grid, labels, clean: methods[0] ?? {} });
    } else {
      const [{ original, grid }, isCut] = [this.subject, scene === "picture" && picture.isCut];
      this.clustering.clear();
      this.separating.start({ original, isCut, damaged, cover, grid, methods });
    }
  };

  /** What suits the scene, unless the user says otherwise. Plain PCA is even told the true rank. */
  private sceneOptions({ name }: Method): MethodOptions {
    const { scene, picture, matrix } = this.choices.state;
    if (name === "pca" && scene === "matrix") return { rank: matrix.rank };
    if (name === "pca" && scene === "picture" && picture.isCut) return { rank: picture.rank };
    if (scene !== "faces" || !["rpca", "pursuit"].includes(name)) return {};
    const photos = this.subject.frames?.matrix.width ?? NINE;
    const usual = Math.sqrt(photos / this.subject.picture.data.length);
    if (this.person.kind === "studio") return { lambda: STUDIO_LAMBDA * usual };
    return photos > 1 && photos < 2 * NINE ? { lambda: FEW_PHOTOS_LAMBDA * usual } : {};
  }

  private get options(): MethodOptions[] {
    return this.methods.map((method) => this.optionsOf(method));
  }
}
