/** What each scene shows, before the user's marks. */
import { paint, resize, samplePictures, type Mark, type Picture } from "../../../api/core.js";
import { toSheet, type Grid } from "../../../worker/sheet.js";
import type { Catalogue, Faces, Probe } from "../../core/catalogue.js";
import { fitted } from "../../core/pictures/own.js";
import { LARGEST_CROWD, OWN_SUBJECT, type RecoverState } from "../../core/state/recover.js";
import { memo } from "../../core/values.js";

export interface Subject {
  picture: Picture;
  /** For a sheet of faces, each of which is a column of the matrix. */
  grid?: Grid;
}

export interface Crowd extends Subject {
  grid: Grid;
  labels: string[];
}

/** A face is enlarged to about a sample's size, so that letters fit on it. */
const PORTRAIT_HEIGHT = 224;
const PHOTOS_OF_ONE: Grid = { columns: 3, rows: 3 };
const FACES_EACH = 6;
/** Multiples of these, modulo 1, spread evenly over a square. */
const SCATTER = [0.7549, 0.5698] as const;

function enlarged(face: Picture): Picture {
  return resize(face, Math.ceil((PORTRAIT_HEIGHT * face.width) / face.height), PORTRAIT_HEIGHT);
}

/** Each person's photos, for those who have enough to fill a sheet. */
function photosByPerson({ atoms, probes }: Faces): Map<string, Picture[]> {
  const photos = new Map<string, Picture[]>(atoms.map(({ label }) => [label, []]));
  const heldOut = probes.filter(({ isInGallery }) => !isInGallery);
  for (const { label, image } of [...atoms, ...heldOut]) photos.get(label)?.push(image);
  return new Map(
    [...photos].filter(([, theirs]) => theirs.length >= PHOTOS_OF_ONE.columns * PHOTOS_OF_ONE.rows),
  );
}

/** The user's photos are real ones, whichever gallery they have joined. */
function withOwnFromStudio({ atoms, probes, studio, builtInStudio }: Catalogue): Faces {
  const own = (kind: keyof Faces): Probe[] =>
    fitted(studio[kind].slice(builtInStudio[kind].length), (atoms[0] as Probe).image);
  return { atoms: [...atoms, ...own("atoms")], probes: [...probes, ...own("probes")] };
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

export class Subjects {
  readonly samples = samplePictures();
  readonly people: string[];
  private readonly photos: Map<string, Picture[]>;

  constructor(catalogue: Catalogue) {
    const photos = photosByPerson(withOwnFromStudio(catalogue));
    this.photos = photos.size >= LARGEST_CROWD ? photos : photosByPerson(catalogue.builtIn);
    this.people = [...this.photos.keys()];
    if (catalogue.subject) this.samples.push({ title: OWN_SUBJECT, image: catalogue.subject });
  }

  /** Before it is cut to a rank. */
  readonly picture = memo((source: string | null): Picture => {
    const sample = this.samples.find(({ title }) => title === source);
    const [face] = this.facesOf(source, 1);
    const whole = sample?.image ?? (face ? enlarged(face) : this.samples[0]?.image);
    if (!whole) throw new Error("There are no sample pictures.");
    return whole;
  });

  readonly faces = memo(({ person }: RecoverState["faces"]): Subject => {
    const faces = this.facesOf(
      this.people[person] ?? this.people[0],
      PHOTOS_OF_ONE.columns * PHOTOS_OF_ONE.rows,
    );
    return { picture: toSheet(faces, PHOTOS_OF_ONE), grid: PHOTOS_OF_ONE };
  });

  readonly clusters = memo(({ people, block, draw }: RecoverState["clusters"]): Crowd => {
    const grid = { columns: FACES_EACH, rows: people };
    const first = (draw * people) % this.people.length;
    const chosen = [...this.people, ...this.people].slice(first, first + people);
    const sheet = toSheet(
      chosen.flatMap((label) => this.facesOf(label, FACES_EACH)),
      grid,
    );
    const labels = chosen.flatMap((label) => Array<string>(FACES_EACH).fill(label));
    return { picture: paint(sheet, blocks(sheet, grid, block, draw)).picture, grid, labels };
  });

  private facesOf(person: string | null | undefined, count: number): Picture[] {
    return this.photos.get(person ?? "")?.slice(0, count) ?? [];
  }
}
