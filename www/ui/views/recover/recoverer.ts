import type { Method, MethodOptions, Painting, Picture } from "../../../api/core.js";
import type { Separation } from "../../../worker/protocol.js";
import { named } from "../../core/catalogue.js";
import { optionsFor } from "../../core/options.js";
import { Painter } from "../../core/painter.js";
import { sliceOf, type Pace, type Slice } from "../../core/slice.js";
import type { RecoverState } from "../../core/state/recover.js";
import { isSame, memo } from "../../core/values.js";
import type { ViewContext } from "../../core/view.js";
import { Run, Task } from "../../core/worker/task.js";
import { Subjects, type Subject } from "./subjects.js";

/** Keeps the Recover view's run in step with the state. */
export class Recoverer {
  readonly choices: Slice<RecoverState>;
  readonly subjects: Subjects;
  /** Only the scene on show has been asked anything. */
  readonly separating: Run<"recover">;
  readonly clustering: Run<"cluster">;
  private readonly cutting: Task<"cut">;
  private asked?: { painting: Painting; options: MethodOptions[] };
  private pace: Pace = "resting";
  private readonly painter = new Painter();
  private readonly cutFor = memo((picture: Picture, rank: number) => ({ picture, rank }));

  constructor(readonly context: ViewContext) {
    const { host, client, store, catalogue } = context;
    this.choices = sliceOf(store, "recover");
    this.subjects = new Subjects(catalogue);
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

  /** Those that run. */
  get methods(): Method[] {
    const { method } = this;
    if (this.choices.state.scene === "clusters") return [method];
    return this.context.catalogue.recoveryMethods.filter(
      (each) => each.featured || each === method,
    );
  }

  get subject(): Subject {
    const { scene, picture, faces, clusters } = this.choices.state;
    if (scene === "picture")
      return { picture: this.cutting.reply ?? this.subjects.picture(picture.source) };
    return scene === "faces" ? this.subjects.faces(faces) : this.subjects.clusters(clusters);
  }

  get painting(): Painting {
    const { scene, paint } = this.choices.state;
    return this.painter.paint(this.subject.picture, paint[scene].marks);
  }

  get run(): Run<"recover"> | Run<"cluster"> {
    return this.choices.state.scene === "clusters" ? this.clustering : this.separating;
  }

  /** Whether what is on show answers an earlier question, while the user is still changing it. */
  get stale(): boolean {
    return this.asked?.painting !== this.painting || !isSame(this.asked.options, this.options);
  }

  readonly chooseMethod = (name: string): void => {
    sliceOf(this.choices, "method").update({ [this.choices.state.scene]: name });
  };

  separationOf({ name }: Method = this.method): Separation | undefined {
    const { asked, reply } = this.separating;
    return reply?.separations[asked?.methods.findIndex(({ method }) => method === name) ?? -1];
  }

  follow(pace: Pace): void {
    const { scene, picture } = this.choices.state;
    this.pace = pace;
    if (scene === "picture") {
      const cut = this.cutFor(this.subjects.picture(picture.source), picture.rank);
      if (this.cutting.answered !== cut) {
        this.separating.cancel();
        this.separating.status = "running";
        return this.cutting.askNext(cut);
      }
    }
    if (pace !== "moving" && this.stale) this.restart();
  }

  readonly restart = (): void => {
    const { scene, clusters } = this.choices.state;
    const { painting, options: methods } = this;
    const damaged = painting.picture;
    this.asked = { painting, options: methods };
    if (scene === "clusters") {
      const { grid, labels } = this.subjects.clusters(clusters);
      this.separating.clear();
      this.clustering.start({ damaged, grid, labels, clean: methods[0] ?? {} });
    } else {
      const { picture: original, grid } = this.subject;
      this.clustering.clear();
      this.separating.start({ original, damaged, grid, methods });
    }
  };

  private get options(): MethodOptions[] {
    const { parameters } = this.choices.state;
    return this.methods.map((method) => optionsFor(method, parameters[method.name] ?? {}));
  }
}
