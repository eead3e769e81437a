import type { LabelledPicture, Picture } from "../../api/core.js";
import type { OwnPictures, Shelf, Spotlight } from "../own-pictures.js";
import { EMPTY_DRAFT, probesOf, toOwn, withProbe, type Draft, type Entry } from "./draft.js";

const MOST_UNDOS = 50;

/** The draft behind each set of pictures that came inside a saved page. */
export const enclosedDrafts = new WeakMap<OwnPictures, Draft>();

function isSame(these: LabelledPicture[], those: LabelledPicture[]): boolean {
  return (
    these.length === those.length &&
    these.every(({ label, image }, at) => label === those[at]?.label && image === those[at].image)
  );
}

/** Holds the draft, and puts it on the shelf only when told to. */
export class Desk {
  draft = EMPTY_DRAFT;
  /** The draft that the lab is working with. */
  inUse = EMPTY_DRAFT;
  /** Camera shots that are not yet in the draft. */
  shots: Entry[] = [];
  sitter = "Me";
  private readonly saved = new WeakSet<Entry[]>();
  private past: Draft[] = [];

  constructor(
    public shelf: Shelf,
    readonly builtIn: LabelledPicture[],
  ) {
    this.draft = this.inUse = enclosedDrafts.get(shelf.own) ?? EMPTY_DRAFT;
    this.markSaved(this.draft);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get unsaved(): boolean {
    const { entries } = this.draft.entries.length > 0 ? this.draft : this.inUse;
    return this.shots.length > 0 || (entries.length > 0 && !this.saved.has(entries));
  }

  markSaved({ entries }: Draft): void {
    this.saved.add(entries);
  }

  edit(draft: Draft): void {
    this.past = [...this.past.slice(1 - MOST_UNDOS), this.draft];
    this.draft = draft;
  }

  undo(): void {
    this.draft = this.past.pop() ?? this.draft;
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
    this.shelf.use({ ...this.shelf.own, [role]: picture }, role);
  }

  private use(draft: Draft, spotlight?: Spotlight): void {
    const before = this.shelf.own;
    const own = { ...before, ...toOwn(draft, this.builtIn) };
    // A large gallery takes seconds to prepare, which the lab skips if it is given the same list.
    if (isSame(own.gallery, before.gallery)) own.gallery = before.gallery;
    this.shelf.use(own, spotlight);
    this.inUse = draft;
  }
}
