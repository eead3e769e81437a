/** A point on a picture, in shares of its sides, from a pointer or from the arrow keys. */
import type { Point } from "../../api/core.js";
import { percent } from "../core/words.js";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function inside(point: Point): Point {
  return point.map((share) => Math.min(Math.max(share, 0), 1)) as Point;
}

/** The bounding rectangle allows for hosts, such as slide decks, that scale the element. */
export function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

/** Where an arrow key moves the point, and further with Shift. */
export function nudged(
  [x, y]: Point,
  event: KeyboardEvent,
  steps: { fine: number; coarse: number },
): Point | undefined {
  const [arrow, step] = [ARROWS[event.key], event.shiftKey ? steps.coarse : steps.fine];
  return arrow && inside([x + step * arrow[0], y + step * arrow[1]]);
}

export function whereabouts(point: Point): string {
  const [across, down] = inside(point).map(percent);
  return `${across} across, ${down} down`;
}
