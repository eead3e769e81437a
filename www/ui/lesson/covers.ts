import type { Mark } from "../../api/core.js";

/** The built-in faces' width over their height. */
const SHAPE = 46 / 56;

/** A black bar through the centre, which thins as it turns so that it covers the same share. */
export function bar(share: number, degrees: number): Mark[] {
  if (share === 0) return [];
  const angle = (degrees * Math.PI) / 180;
  const [across, up] = [Math.cos(angle), Math.sin(angle) * SHAPE];
  const size = (share / SHAPE) * Math.max(across, up);
  return [{ kind: "bar", from: [0.5, 0.5], to: [0.5 + across, 0.5 - up], size, shade: 0 }];
}
