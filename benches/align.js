import { readFileSync } from "node:fs";
import { Gallery, findFaces, frameFace } from "occlusion-lab";
import { mean } from "./statistics.js";
import { milliseconds } from "./timing.js";

/** Times the framing and alignment of a photo of 1,600 × 1,200. */
export function measure() {
  const builtIn = Gallery.fromFiles([{ path: "g.zip", bytes: readFileSync("faces/gallery.zip") }]);
  const faces = builtIn.pictures();
  /** @type {import("occlusion-lab").Eyes} */
  const eyes = [
    [0.42, 0.44],
    [0.58, 0.46],
  ];
  const photo = frameFace(faces[0].image, builtIn.eyes(), { width: 1600, height: 1200, eyes });
  /** @param {string} title @param {() => unknown} work */
  const report = (title, work) => {
    const [first, ...later] = Array.from({ length: 6 }, () => milliseconds(work));
    console.log(`${title.padEnd(40)} ${first.toFixed(0)}, ${mean(later).toFixed(0)}`);
  };

  console.log("\nAligning a photo: ms for the first, and for each later one");
  report("frameFace", () =>
    frameFace(photo, eyes, { width: 46, height: 56, eyes: builtIn.eyes() }),
  );
  report("findFaces", () => findFaces(photo));
  report("the built-in gallery", () => builtIn.align(photo, eyes));
  for (const [size, people] of [
    [2414, 38],
    [5000, 5000],
  ]) {
    const images = Array.from({ length: size }, (_, index) => ({
      label: String(index % people),
      image: faces[index % faces.length].image,
    }));
    const gallery = Gallery.fromImages(images, { width: 84, height: 96 });
    report(`${size} pictures of ${people} people, 84 × 96`, () => gallery.align(photo, eyes));
    gallery.dispose();
  }
  builtIn.dispose();
}
