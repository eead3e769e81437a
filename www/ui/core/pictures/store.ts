import type { LabelledPicture, Picture } from "../../../api/core.js";
import { UndoStack } from "../undo.js";
import { EMPTY_DRAFT, probesOf, toOwn, withProbe, type Draft, type Entry } from "./draft.js";
import { NO_PICTURES, type OwnPictures, type Spotlight } from "./own.js";

function isSameList(these: LabelledPicture[], those: LabelledPicture[]): boolean {
  return (
    these.length === those.length &&
    these.every(({ label, image }, at) => label === those[at]?.label && image === those[at].image)
  );
}

/** The user's pictures: a draft, and those in use. It outlasts a move of the lab in its page. */
export class PictureStore {
  own = NO_PICTURES;
  /** Those that came inside the element, in a saved page. */
  enclosed = NO_PICTURES;
  draft = EMPTY_DRAFT;
  /** The draft behind `own`. */
  inUse = EMPTY_DRAFT;
  /** Camera shots that are not yet in the draft, and whose they are. */
  shots: Entry[] = [];
  shotsLabel = "Me";
  readonly history = new UndoStack<{ draft: Draft }>({
    state: this,
    update: (parts) => Object.assign(this, parts),
  });
  /** Told when `own` has changed. */
  onUse?: (spotlight?: Spotlight) => void;
  private readonly saved = new WeakSet<Entry[]>();

  constructor(readonly builtIn: LabelledPicture[]) {}

  get unsaved(): boolean {
    const { entries } = this.draft.entries.length > 0 ? this.draft : this.inUse;
    return this.shots.length > 0 || (entries.length > 0 && !this.saved.has(entries));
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

  /** Turns the lab to one of the latest pictures, if one is held out. */
  useDraft(): void {
    const { draft } = this;
    const probes = probesOf(draft);
    const newest = probes.findIndex(({ id }) => draft.latest.has(id));
    this.use(draft, probes.length > 0 ? { probe: Math.max(newest, 0) } : undefined);
  }

  /** The draft stays, so that the user can come back to it. */
  useBuiltIn(): void {
    this.use(EMPTY_DRAFT);
  }

  /** Leaves the draft's other changes unconfirmed. */
  useProbe(probe: Entry): void {
    const next = withProbe(this.inUse, probe);
    this.edit(this.draft === this.inUse ? next : withProbe(this.draft, probe));
    this.use(next, { probe: probesOf(next).length - 1 });
  }

  usePicture(role: "occluder" | "subject", picture: Picture): void {
    this.own = { ...this.own, [role]: picture };
    this.onUse?.(role);
  }

  private use(draft: Draft, spotlight?: Spotlight): void {
    const own = { ...this.own, ...toOwn(draft, this.builtIn) };
    // A large gallery takes seconds to prepare, which the lab skips if it is given the same list.
    if (isSameList(own.gallery, this.own.gallery)) own.gallery = this.own.gallery;
    [this.own, this.inUse] = [own, draft];
    this.onUse?.(spotlight);
  }
}
