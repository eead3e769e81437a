import type { Picture } from "../api/core.js";

/** The edge of a cover, as an SVG path in pixels. It joins the middles of the sides that it crosses. */
export function outlineOf({ width, height, data }: Picture): string {
  const isCovered = (x: number, y: number): boolean =>
    x >= 0 && x < width && (data[y * width + x] ?? 0) > 0.5;
  let path = "";
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++) {
      const [a, b, c, d] = [
        isCovered(x - 1, y - 1),
        isCovered(x, y - 1),
        isCovered(x, y),
        isCovered(x - 1, y),
      ];
      if (a === b && b === c && c === d) continue;
      const crossings = [
        a !== b && `${x} ${y - 0.5}`,
        b !== c && `${x + 0.5} ${y}`,
        c !== d && `${x} ${y + 0.5}`,
        d !== a && `${x - 0.5} ${y}`,
      ];
      path += crossings
        .filter(Boolean)
        .map((point, at) => `${at % 2 ? "L" : "M"}${point}`)
        .join("");
    }
  }
  return path;
}
