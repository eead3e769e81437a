/** What each scene splits, before any paint. */
import { paint, resize, samplePictures, type Mark, type Picture } from "../../../api/core.js";
import { plantedMatrices } from "../../../api/experiments.js";
import { sampleClip } from "../../../api/pictures.js";
import type { FacesName } from "../../../worker/protocol.js";
import { toSheet, type Grid } from "../../../worker/sheet.js";
import type { Catalogue } from "../../core/catalogue.js";
import type { Entry } from "../../core/pictures/draft.js";
import { OWN_SUBJECT, type RecoverState } from "../../core/state/recover.js";
import { memo } from "../../core/values.js";
import { toFrames, type Frames } from "../../core/video.js";
import { NINE, asTheyCame, builtInPeople, peopleOf, type Person } from "./people.js";

export interface Subject {
  picture: Picture;
  /** The truth, where there is one. */
  original?: Picture;
  /** For a sheet of faces, each of which is a column of the matrix. */
  grid?: Grid;
  /** For pictures that are played in turn. `picture` is then their matrix. */
  frames?: Frames;
  /** Who is in it. In a crowd, one for each tile. */
  labels?: string[];
}

/** A face is enlarged to about a sample's size, so that letters fit on it. */
const PORTRAIT_HEIGHT = 224;
const SHEET: Grid = { columns: 3, rows: 3 };
export const FACES_EACH = 6;
/** Multiples of these, modulo 1, spread evenly over a square. */
const SCATTER = [0.7549, 0.5698] as const;
/** In frames a second. */
const RATES = { clip: 12, studio: 6, own: 2 };

function enlarged(face: Picture): Picture {
  return resize(face, Math.ceil((PORTRAIT_HEIGHT * face.width) / face.height), PORTRAIT_HEIGHT);
}

/** A white block over `share` of each tile, on whole pixels. */
function blocks(sheet: Picture, { columns, rows }: Grid, share: number, draw: number): Mark[] {
  const side = Math.sqrt(share);
  const snap = (at: number, pixels: number): number => Math.round(at * pixels) / pixels;
  return Array.from({ length: columns * rows }, (_, index) => {
    const [dx = 0, dy = 0] = SCATTER.map((step) => (((index + 7 * draw) * step) % 1) * (1 - side));
    const corner = (reach: number): [number, number] => [
      snap(((index % columns) + dx + reach) / columns, sheet.width),
      snap((Math.floor(index / columns) + dy + reach) / rows, sheet.height),
    ];
    return { kind: "block", from: corner(0), to: corner(side), shade: 255 };
  });
}

/** Each is the very same for as long as its choices are. */
export class Subjects {
  readonly samples = samplePictures();
  readonly people: Record<FacesName, Person[]>;
  /** Those with enough photos for a crowd, and whether the user's set has too few such. */
  readonly crowd: Person[];
  readonly isCrowdBorrowed: boolean;

  constructor(catalogue: Catalogue) {
    this.people = {
      studio: peopleOf(catalogue, "studio"),
      snapshots: peopleOf(catalogue, "snapshots"),
    };
    const enough = this.people.snapshots.filter((each) => each.photos().length >= FACES_EACH);
    this.isCrowdBorrowed = enough.length < 2;
    this.crowd = this.isCrowdBorrowed ? builtInPeople(catalogue) : enough;
    if (catalogue.subject) this.samples.push({ title: OWN_SUBJECT, image: catalogue.subject });
  }

  /** Before it is cut to a rank. */
  readonly whole = memo((source: string | null): Picture => {
    const sample = this.samples.find(({ title }) => title === source);
    const face = this.people.snapshots.find(({ label }) => label === source)?.photos()[0];
    return sample?.image ?? (face ? enlarged(face) : this.samples[0].image);
  });

  /** A user's photo that is left as it is may have come damaged, so it is no truth. */
  readonly picture = memo((picture: Picture, source: string | null, isCut: boolean): Subject => ({
    picture,
    original: isCut || source !== OWN_SUBJECT ? picture : undefined,
    labels: [source ?? ""],
  }));

  readonly person = memo((person: Person, all: boolean, entries: Entry[]): Subject => {
    const { label, kind, photos } = person;
    const [labels, faces] = [[label], photos()];
    if (kind === "snapshots" || (kind === "own" && !all && faces.length >= NINE)) {
      const picture = toSheet(faces.slice(0, NINE), SHEET);
      return { picture, original: picture, grid: SHEET, labels };
    }
    const frames = toFrames((kind === "own" && asTheyCame(person, entries)) || faces, RATES[kind]);
    return { picture: frames.matrix, frames, labels };
  });

  private readonly builtInClip = memo(() => toFrames(sampleClip(), RATES.clip));

  readonly video = memo((frames: Frames = this.builtInClip()): Subject => ({
    picture: frames.matrix,
    frames,
  }));

  readonly matrix = memo((picture: Picture): Subject => ({ picture }));

  readonly planted = memo((rank: number, outliers: number, missing: number): Subject => {
    const [original, picture] = plantedMatrices(rank, outliers, missing);
    return { picture, original };
  });

  readonly clusters = memo(
    ({
      people,
      block,
      draw,
    }: RecoverState["clusters"]): Required<Pick<Subject, "picture" | "grid" | "labels">> => {
      const rows = Math.min(people, this.crowd.length);
      const [grid, first] = [{ columns: FACES_EACH, rows }, (draw * rows) % this.crowd.length];
      const chosen = [...this.crowd, ...this.crowd].slice(first, first + rows);
      const sheet = toSheet(
        chosen.flatMap((person) => person.photos().slice(0, FACES_EACH)),
        grid,
      );
      const labels = chosen.flatMap(({ label }) => Array<string>(FACES_EACH).fill(label));
      return { picture: paint(sheet, blocks(sheet, grid, block, draw)).picture, grid, labels };
    },
  );
}
