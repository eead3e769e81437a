/** What each scene puts on the easel, before the user's marks. */
import { Gallery, cutToRank, paint, samplePictures } from "../../api/core.js";
import type { Mark, Picture } from "../../api/core.js";
import { toSheet, type Grid } from "../../worker/sheet.js";
import type { Catalogue } from "../catalogue.js";
import { memo } from "./memo.js";
import type { RecoverState } from "./state.js";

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
const ALBUM: Grid = { columns: 3, rows: 3 };
const FACES_EACH = 6;
/** Multiples of these, modulo 1, spread evenly over a square. */
const SCATTER = [0.7549, 0.5698] as const;

function enlarged(image: Picture): Picture {
  const gallery = Gallery.fromImages([{ label: "face", image }], { height: PORTRAIT_HEIGHT });
  const [portrait] = gallery.pictures();
  gallery.dispose();
  return portrait?.image ?? image;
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

  constructor(private readonly catalogue: Catalogue) {
    this.people = [...new Set(catalogue.atoms.map(({ label }) => label))];
  }

  readonly picture = memo(({ source, rank }: RecoverState["picture"]): Subject => {
    const sample = this.samples.find(({ title }) => source === null || title === source);
    const [face] = this.facesOf(source, 1);
    const whole = sample?.image ?? (face && enlarged(face));
    if (!whole) throw new Error(`There is no picture called "${source}".`);
    return { picture: cutToRank(whole, rank) };
  });

  readonly faces = memo(({ person }: RecoverState["faces"]): Subject => {
    const faces = this.facesOf(this.people[person], ALBUM.columns * ALBUM.rows);
    return { picture: toSheet(faces, ALBUM), grid: ALBUM };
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
    const { atoms, probes } = this.catalogue;
    const theirs = [...atoms, ...probes].filter(({ label }) => label === person);
    return theirs.slice(0, count).map(({ image }) => image);
  }
}
