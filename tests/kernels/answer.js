// The wasm half of tests/kernels.rs: its inputs come in as JSON, and the answers go out.
import { text } from "node:stream/consumers";
import { Gallery, norms, recover, singularValues } from "occlusion-lab";

const { galleries, probe, classifiers, matrix, recoveries } = JSON.parse(
  await text(process.stdin),
  (key, value) => (key === "data" ? Float32Array.from(value) : value),
);
const answers = {
  classified: galleries.map((photos) => {
    const gallery = Gallery.fromImages(photos.map(([label, image]) => ({ label, image })));
    return classifiers.map((options) => gallery.classify(probe, options));
  }),
  recovered: recoveries.map((options) => recover(matrix, options)),
  norms: norms(probe),
  singularValues: singularValues(probe),
};
console.log(
  JSON.stringify(answers, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value)),
);
