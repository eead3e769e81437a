import type { ReactiveController } from "lit";
import type { Eyes, LabelledPicture, Mark, PictureInput } from "../../../api/core.js";
import type { ReplyOf } from "../../../worker/protocol.js";
import { facesNamed, type Faces, type Probe } from "../../core/catalogue.js";
import { framingOf } from "../../core/pictures/draft.js";
import type { Enrolled } from "../../core/pictures/store.js";
import type { Pace } from "../../core/slice.js";
import { openingOn } from "../../core/state/state.js";
import { isSame } from "../../core/values.js";
import type { ViewContext } from "../../core/view.js";
import { watchVisibility } from "../../core/visibility.js";
import { reasonOf } from "../../core/words.js";
import { SolverClient } from "../../core/worker/client.js";
import { Feed } from "./feed.js";
import { Recogniser, type FaceSource } from "./recogniser.js";

/** A person is enrolled from this many frames, this far apart. */
export const SHOTS = 7;
const SHOT_MS = 300;

/** Follows a face from a camera or a video, and enrols people from it. */
export class Live implements FaceSource, ReactiveController {
  readonly recogniser: Recogniser;
  faces: Faces;
  private readonly known: LabelledPicture[];
  readonly probe: Probe;
  feed?: Feed;
  /** Why the feed ended, if the user did not end it. */
  problem?: string;
  /** Null while nobody is in view, and missing before the first frame. */
  eyes?: Eyes | null;
  isFrozen = false;
  enrolling?: Enrolled & { due: number };
  private readonly client = new SolverClient();
  private readonly watching = new AbortController();
  /** Those of a file's frames that are in the gallery. When the file comes round, they are no test. */
  private readonly enrolledTimes = new Set<number>();
  /** The opening cover, which was made for another face. */
  private setAside?: Mark[];
  private abandonFrame?: () => void;

  constructor(private readonly context: ViewContext) {
    const { catalogue, host, element, pictures } = context;
    // The user's set, wherever it stands, if it has the framing that people are enrolled in.
    const isInFraming = framingOf(pictures.inUse) === "studio";
    this.known = facesNamed(catalogue, isInFraming ? pictures.own.faces : "studio").atoms;
    const { atoms } = (this.faces = this.withEnrolled());
    const { width = 1, height = 1 } = atoms[0]?.image ?? {};
    this.probe = { label: "", image: { width, height, data: new Uint8Array(width * height) } };
    this.client.useGallery(atoms);
    this.recogniser = new Recogniser({ ...context, client: this.client }, this);
    const { signal } = this.watching;
    void watchVisibility(element, signal, (isVisible) => isVisible || this.stop());
    document.addEventListener("visibilitychange", () => document.hidden && this.stop(), { signal });
    host.addController(this);
  }

  get people(): Enrolled[] {
    return this.context.pictures.enrolled;
  }

  get isExplaining(): boolean {
    return this.context.store.state.whyOpen;
  }

  get isMoving(): boolean {
    return !this.isFrozen;
  }

  /** `source` is as a `Feed` takes it. */
  start(source?: File | string): void {
    const { store } = this.context;
    const { marks, tool, faces } = store.state;
    // A phone opens one camera at a time.
    this.feed?.stop();
    this.enrolledTimes.clear();
    [this.problem, this.eyes, this.isFrozen] = [undefined, undefined, false];
    this.feed = new Feed(source, this.take, (reason) => this.stop(reason));
    const isOpening = isSame(marks, openingOn(faces).marks);
    if (isOpening) this.setAside = marks;
    store.update({
      whyOpen: false,
      marks: isOpening ? [] : marks,
      tool: tool === "lamp" ? "brush" : tool,
    });
  }

  stop(problem?: string): void {
    const {
      feed,
      setAside,
      context: { store },
    } = this;
    if (!feed) return;
    feed.stop();
    this.dropWork();
    this.feed = this.enrolling = this.setAside = undefined;
    this.problem = problem;
    store.update(setAside && store.state.marks.length === 0 ? { marks: setAside } : {});
  }

  freeze(isFrozen: boolean): void {
    this.isFrozen = isFrozen;
    if (isFrozen) this.feed?.video.pause();
    else void this.feed?.video.play();
    this.context.store.update(isFrozen ? {} : { whyOpen: false });
  }

  enrol(label: string): void {
    this.enrolling = { label, pictures: [], due: 0 };
    this.freeze(false);
  }

  /** Puts the enrolled people among the user's pictures. */
  keep(): void {
    this.stop();
    this.context.pictures.keepEnrolled().catch((error: unknown) => {
      this.problem = reasonOf(error);
      this.context.host.requestUpdate();
    });
  }

  follow(pace: Pace): void {
    if (this.isExplaining && !this.isFrozen) this.freeze(true);
    else if (this.eyes) this.recogniser.follow(pace);
  }

  hostUpdate(): void {
    if (!this.context.host.isShown) this.stop();
  }

  hostDisconnected(): void {
    this.feed?.stop();
    this.watching.abort();
    this.client.close();
  }

  private readonly take = (frame: PictureInput, time: number): Promise<void> =>
    new Promise((resolve, reject) => {
      if (this.feed?.source instanceof File && this.enrolledTimes.has(time)) return resolve();
      this.abandonFrame = resolve;
      this.client.request("follow", frame, {
        reply: ({ face }) => resolve(this.isFrozen ? undefined : this.show(face, time)),
        failed: (reason) => reject(new Error(reason)),
      });
    });

  private show(face: ReplyOf<"follow">["face"], time: number): void {
    const { enrolling } = this;
    this.eyes = face?.eyes ?? null;
    this.context.host.requestUpdate();
    if (!face) return this.recogniser.forget();
    if (enrolling && performance.now() >= enrolling.due) {
      enrolling.due = performance.now() + SHOT_MS;
      this.enrolledTimes.add(time);
      if (enrolling.pictures.push(face.picture) === SHOTS) this.add(enrolling);
    } else {
      this.probe.image = face.picture;
      this.recogniser.follow("moving");
    }
  }

  private withEnrolled(): Faces {
    const theirs = this.people.flatMap(({ label, pictures }) =>
      pictures.map((image) => ({ label, image })),
    );
    return { atoms: [...this.known, ...theirs], probes: [] };
  }

  private add({ label, pictures }: Enrolled): void {
    this.enrolling = undefined;
    this.people.push({ label, pictures });
    this.faces = this.withEnrolled();
    this.dropWork();
    this.client.useGallery(this.faces.atoms);
  }

  private dropWork(): void {
    this.client.cancel("follow");
    this.abandonFrame?.();
    this.recogniser.forget();
  }
}
