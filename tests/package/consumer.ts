// A user's program. The tests type-check it, and run it, against the installed package.
import { Gallery, type Picture } from "occlusion-lab";

const SIDE = 16;

function draw(shade: (x: number, y: number) => number): Picture {
  const data = new Uint8Array(SIDE * SIDE).map((_, i) => shade(i % SIDE, Math.floor(i / SIDE)));
  return { width: SIDE, height: SIDE, data };
}

const rings = (x: number, y: number) => 128 + 100 * Math.sin((x * x + y * y) / 9);
const saddle = (x: number, y: number) => 128 + 100 * Math.sin((x * y) / 3);

const gallery = Gallery.fromImages([
  { label: "rings", image: draw(rings) },
  { label: "saddle", image: draw(saddle) },
]);
const coveredSaddle = draw((x, y) => (x < 6 && y < 6 ? 0 : saddle(x, y)));
const result = gallery.classify(coveredSaddle, { method: "msr" });

export const label: string = result.label;
// @ts-expect-error The types are real ones, not `any`.
export const status: number = result.status;
