import * as v from "valibot";
import type { Lamp, Point } from "../../../api/core.js";
import { between } from "./ranges.js";

/** The furthest that the lamp goes, across and up, in degrees. */
export const LAMP_REACH: Lamp = [70, 45];

export const lampSchema = v.strictTuple([between(-90, 90), between(-90, 90)]);

/** The lamp that a point on the face stands for. */
export function lampAt([x, y]: Point): Lamp {
  const angle = (share: number, reach: number): number =>
    Math.round(reach * Math.min(Math.max(2 * share - 1, -1), 1)) + 0;
  return [angle(x, LAMP_REACH[0]), angle(1 - y, LAMP_REACH[1])];
}

export function placeOf([azimuth, elevation]: Lamp): Point {
  return [(1 + azimuth / LAMP_REACH[0]) / 2, (1 - elevation / LAMP_REACH[1]) / 2];
}

export function lampInWords([azimuth, elevation]: Lamp): string {
  const part = (angle: number, less: string, more: string): string =>
    `${Math.abs(angle)}° ${angle < 0 ? less : more}`;
  return `${part(azimuth, "left", "right")}, ${part(elevation, "below", "above")}`;
}
