import { Gallery } from "../api/core.js";
import type { ClassifyOptions, Follower, LabelledPicture, Picture, Solver } from "../api/core.js";
import type { Channel, FacesName } from "./protocol.js";

type Key = string | number | undefined;

/** Work that yields the share of it that is done, and returns a value. */
export type Preparing<Value> = Generator<number, Value, void>;

/** What one element's jobs work on, and the solvers that they hand on to the next job. */
export class Workspace {
  private readonly kept = new Map<Channel, { key: Key; solver: Solver }>();
  private own?: Gallery;
  private following?: Follower;
  private studio?: Workspace;

  /** With no `atoms`, the gallery is the built-in one, which all elements share. */
  constructor(
    private readonly builtIn: (faces: FacesName) => Gallery,
    private atoms?: LabelledPicture[],
    faces?: FacesName,
  ) {
    if (faces !== "studio") return;
    this.studio = new Workspace(() => builtIn(faces), atoms);
    this.atoms = undefined;
  }

  get gallery(): Gallery {
    const [first] = this.atoms ?? [];
    if (this.atoms && first) {
      const { width, height } = first.image;
      this.own = Gallery.fromImages(this.atoms, { width, height });
      this.atoms = undefined;
    }
    return this.own ?? this.builtIn("snapshots");
  }

  get follower(): Follower {
    return (this.following ??= this.gallery.follow());
  }

  on(faces?: FacesName): Workspace {
    return faces === "studio" ? (this.studio ??= new Workspace(() => this.builtIn(faces))) : this;
  }

  /** A solver that is ready to step. A large gallery takes seconds to get ready for a method. */
  *start(probe: Picture, options: ClassifyOptions, warm?: Solver): Preparing<Solver> {
    const solver = this.gallery.start(probe, options, warm);
    let share = 0;
    try {
      while ((share = solver.prepare()) < 1) yield share;
      return solver;
    } finally {
      if (share < 1) solver.dispose();
    }
  }

  recall(channel: Channel, key: Key): Solver | undefined {
    const kept = this.kept.get(channel);
    return kept && kept.key === key ? kept.solver : undefined;
  }

  /** Takes ownership of `solver`, and frees the channel's previous one. */
  keep(channel: Channel, key: Key, solver: Solver): Solver {
    this.kept.get(channel)?.solver.dispose();
    this.kept.set(channel, { key, solver });
    return solver;
  }

  dispose(): void {
    for (const { solver } of this.kept.values()) solver.dispose();
    this.kept.clear();
    this.following?.dispose();
    this.own?.dispose();
    this.studio?.dispose();
  }
}
