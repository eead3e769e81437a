import type { Mark, Painting, Picture } from "../../api/core.js";
import { paintOver, type Coat } from "../../api/pictures.js";
import { MOST_UNDOS } from "./undo.js";

/** A coat is kept this often, so that no undo repaints more marks. */
const STRIDE = 50;

function sharedLength(these: Mark[], those: Mark[]): number {
  let length = 0;
  while (length < these.length && these[length] === those[length]) length++;
  return length;
}

/** Gives what `paint` does, but draws only the marks that differ from those of the last call. */
export class Painter {
  private picture?: Picture;
  private photo?: Picture;
  private marks: Mark[] = [];
  /** What the first `count` of the marks left, in rising order. */
  private kept: { count: number; coat: Coat }[] = [];
  private painting?: Painting;
  /** How far each pixel of the last painting is covered, from 0 to 1. */
  cover?: Float32Array;

  paint(picture: Picture, marks: Mark[], photo?: Picture): Painting {
    const isSameGround = picture === this.picture && photo === this.photo;
    if (this.painting && isSameGround && marks === this.marks) return this.painting;
    const shared = isSameGround ? sharedLength(marks, this.marks) : -1;
    // The last mark is the one that a drag keeps replacing.
    const beneathLast = Math.max(marks.length - 1, 0);
    const kept = this.kept.filter(({ count }) => count <= Math.min(shared, beneathLast));
    const drawTo = (count: number): Coat => {
      const latest = kept.at(-1);
      const fresh = marks.slice(latest?.count, count);
      const needsPhoto = fresh.some(({ kind }) => kind === "photo");
      return paintOver(picture, fresh, needsPhoto ? photo : undefined, latest?.coat);
    };

    const oldest = STRIDE * Math.floor((beneathLast - MOST_UNDOS) / STRIDE);
    const isWorthKeeping = (count: number): boolean =>
      count === beneathLast || (count >= oldest && count % STRIDE === 0);
    for (let count = (kept.at(-1)?.count ?? 0) + 1; count <= beneathLast; count++) {
      if (isWorthKeeping(count)) kept.push({ count, coat: drawTo(count) });
    }
    const { painting, cover } = drawTo(marks.length);
    this.cover = cover;
    this.kept = kept.filter(({ count }) => isWorthKeeping(count));
    [this.picture, this.photo, this.marks, this.painting] = [picture, photo, marks, painting];
    return painting;
  }
}
