import type { LabelledPicture, Picture } from "../../../api/core.js";
import { fingerprint } from "../../../worker/fingerprint.js";
import { UndoStack } from "../undo.js";
import type { Frames } from "../video.js";
import { addBatch } from "./batch.js";
import {
  EMPTY_DRAFT,
  framingOf,
  newEntry,
  pictureOf,
  probesOf,
  toOwn,
  withProbe,
} from "./draft.js";
import type { BuiltIn, Draft, Entry } from "./draft.js";
import { FileWorker } from "./file-worker.js";
import { frameAll, inStudioFraming } from "./framing.js";
import { NO_PICTURES, ownProbes, type OwnPictures, type Spotlight } from "./own.js";

export interface Enrolled {
  label: string;
  pictures: Picture[];
}

function isSameList(these: LabelledPicture[], those: LabelledPicture[]): boolean {
  return (
    these.length === those.length &&
    these.every(({ label, image }, at) => label === those[at]?.label && image === those[at].image)
  );
}

/** The user's pictures: a draft, and those in use. It outlasts a move of the lab in its page. */
export class PictureStore {
  /** What Recover has read from the user's files. No link or saved page holds it. */
  readonly brought: {
    clip?: { name: string; frames: Frames };
    matrix?: { name: string; picture: Picture };
  } = {};
  own = NO_PICTURES;
  /** Those that came inside the element, in a saved page. */
  enclosed = NO_PICTURES;
  draft = EMPTY_DRAFT;
  /** The draft behind `own`. */
  inUse = EMPTY_DRAFT;
  /** Camera shots that are not yet in the draft, and whose they are. */
  shots: Entry[] = [];
  shotsLabel = "Me";
  /** The people whom Live has enrolled, in the Studio's framing, and who have not been kept. */
  enrolled: Enrolled[] = [];
  readonly history = new UndoStack<{ draft: Draft }>({
    state: this,
    update: (parts) => Object.assign(this, parts),
  });
  /** Told when `own` has changed. */
  onUse?: (spotlight?: Spotlight) => void;
  private readonly saved = new WeakSet<Entry[]>();

  constructor(readonly builtIn: BuiltIn) {}

  get unsaved(): boolean {
    const { entries } = this.draft.entries.length > 0 ? this.draft : this.inUse;
    return (
      this.shots.length + this.enrolled.length > 0 ||
      (entries.length > 0 && !this.saved.has(entries))
    );
  }

  /** Starts from what a saved page holds. */
  open(draft: Draft, singles: Pick<OwnPictures, "occluder" | "subject">): void {
    this.own = this.enclosed = { ...toOwn(draft, this.builtIn), ...singles };
    this.markSaved((this.draft = this.inUse = draft));
  }

  markSaved({ entries }: Draft): void {
    this.saved.add(entries);
  }

  edit(draft: Draft): void {
    this.history.record(["draft"]);
    this.draft = draft;
  }

  useDraft(): void {
    this.useLatest(this.draft);
  }

  /**
   * Adds the enrolled people, and puts them in use. The last of each person's pictures is held
   * out, unless it is their only one.
   */
  async keepEnrolled(): Promise<void> {
    const entries = this.enrolled.flatMap(({ label, pictures }) => {
      // A still camera repeats a frame, and the held-out one must differ from the rest.
      const distinct = [...new Map(pictures.map((picture) => [fingerprint(picture), picture]))];
      return distinct.map(([fingerprint, plain], at) => {
        const heldOut = at > 0 && at === distinct.length - 1;
        const path = `${label} ${at + 1}`;
        const entry = inStudioFraming(newEntry({ path, fingerprint, label, heldOut, plain }));
        // A crop would be taken to have the framing of any ready set beside it.
        return { ...entry, isCropped: false };
      });
    });
    const add = (draft: Draft): Draft => ({
      ...addBatch(draft, { entries, skipped: [] }, this.builtIn),
      withBuiltIn: draft.withBuiltIn,
    });
    // The set in use may have another framing.
    const worker = new FileWorker();
    await frameAll(worker, add(this.inUse), this.builtIn).finally(() => worker.close());
    this.enrolled = [];
    this.useLatest(this.editBoth(add));
  }

  /** The draft stays, so that the user can come back to it. */
  useBuiltIn(): void {
    this.use(EMPTY_DRAFT);
  }

  useProbe(probe: Entry): void {
    const next = this.editBoth((draft) => withProbe(draft, probe));
    this.use(next, { probe: probesOf(next).length - 1 });
  }

  usePicture(role: "occluder" | "subject", picture: Picture): void {
    this.own = { ...this.own, [role]: picture };
    this.onUse?.(role);
  }

  /** Edits the draft, and returns the set in use with that change but none of the draft's others. */
  private editBoth(change: (draft: Draft) => Draft): Draft {
    const next = change(this.inUse);
    this.edit(this.draft === this.inUse ? next : change(this.draft));
    return next;
  }

  /** Turns the lab to one of the latest pictures, and to a held-out one if it can. */
  private useLatest(draft: Draft): void {
    const framing = framingOf(draft);
    const latest = draft.entries.filter(({ id }) => draft.latest.has(id));
    const images = new Set(latest.map((entry) => pictureOf(entry, framing)));
    const probes = ownProbes(toOwn(draft, this.builtIn));
    const newest = probes.findIndex(({ image }) => images.has(image));
    this.use(draft, probes.length > 0 ? { probe: Math.max(newest, 0) } : undefined);
  }

  private use(draft: Draft, spotlight?: Spotlight): void {
    const own = { ...this.own, ...toOwn(draft, this.builtIn) };
    // A large gallery takes seconds to prepare, which the lab skips if it is given the same list.
    if (isSameList(own.gallery, this.own.gallery)) own.gallery = this.own.gallery;
    [this.own, this.inUse] = [own, draft];
    this.onUse?.(spotlight);
  }
}
