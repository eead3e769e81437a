// Galleries of any size from Extended Yale B, with probes under covers that no method was tuned on.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Gallery, paint, readPicture, resize, shift } from "occlusion-lab";

/** @typedef {import("occlusion-lab").Picture} Picture */
/** @typedef {import("occlusion-lab").Mark} Mark */

/** Between photos, which take the even turns. @type {Mark[][]} */
const MARKS = [
  [{ kind: "scarf", at: [0.5, 0.65] }],
  [{ kind: "bar", from: [0.1, 0.1], to: [0.9, 0.8], size: 0.3, shade: 230 }],
  [
    { kind: "sunglasses", at: [0.5, 0.3] },
    { kind: "noise", from: [0, 0.5], to: [1, 1], share: 0.3, seed: 5 },
  ],
];
const HELD_OUT = 12;

export class YaleFaces {
  #folder = process.env.OCCLUSION_LAB_DATA ?? "";
  #faces;

  constructor() {
    const bytes = readFileSync(join(this.#folder, "CroppedYale.zip"));
    const all = Gallery.fromFiles([{ path: "yale.zip", bytes }], { width: 168, height: 192 });
    this.#faces = all.pictures();
    all.dispose();
  }

  /**
   * Past 2,402 atoms, the faces come again, moved a pixel to either side.
   * @param {{ atoms: number, width: number, height: number, probes: number }} size
   */
  problem({ atoms, width, height, probes }) {
    const heldOut = evenly(this.#faces, HELD_OUT);
    const known = this.#faces.filter((face) => !heldOut.includes(face));
    const moves = atoms > known.length ? [0, 1, -1, 2, -2].slice(0, atoms > 7000 ? 5 : 3) : [0];
    const pool = known.flatMap((face) => moves.map((move) => ({ ...face, move })));
    return {
      images: evenly(pool, atoms).map(({ label, image, move }) => ({
        label,
        image: shift(resize(image, width, height), move),
      })),
      probes: heldOut
        .slice(0, probes)
        .map(({ image }, turn) => resize(this.#covered(image, turn), width, height)),
    };
  }

  /** @type {(face: Picture, turn: number) => Picture} */
  #covered(face, turn) {
    const round = Math.floor(turn / 2);
    if (turn % 2) return paint(face, MARKS[round % MARKS.length]).picture;
    const folder = join(this.#folder, "occluders");
    const names = readdirSync(folder).sort();
    const photo = readPicture(readFileSync(join(folder, names[round % names.length])));
    const [x, y] = [0.07 * round, 0.4 - 0.07 * round];
    return paint(face, [{ kind: "photo", from: [x, y], to: [x + 0.6, y + 0.55] }], photo).picture;
  }
}

/** @type {<T>(items: T[], count: number) => T[]} */
function evenly(items, count) {
  const place = (/** @type {number} */ at) => Math.floor(((at + 0.3) * items.length) / count);
  return Array.from({ length: count }, (_, at) => items[place(at)]);
}
