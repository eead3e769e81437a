import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { arraysOf } from "../support/npz.js";
import { importSource } from "../support/source.js";

const lab = await importSource("api/npz", "worker/npz");
const load = (path) => lab.Gallery.fromFiles([{ path, bytes: readFileSync(`faces/${path}`) }]);

test("arrays keep their types and shapes, and one that does not fill its shape is refused", () => {
  const grid = { shape: [2, 3], data: Float32Array.of(1, 2, 3, 4, 5, 6) };
  const names = { shape: [2], data: ["é😀", "a"] };
  const bytes = lab.toNpz({ grid, names, tenth: 0.1, empty: "", absent: undefined });
  assert.deepEqual(arraysOf(Buffer.from(bytes)), {
    grid: { type: "f4", ...grid },
    names: { type: "U2", shape: [2], data: Uint32Array.of(0xe9, 0x1f600, 0x61, 0) },
    tenth: { type: "f8", shape: [], data: Float64Array.of(0.1) },
    empty: { type: "U1", shape: [], data: Uint32Array.of(0) },
  });
  for (const shape of [[5], [7]]) {
    assert.throws(() => lab.toNpz({ grid: { ...grid, shape } }), /grid: /);
  }
});

test("a problem holds the picture labelled A(x), which is the mix by x except under LGA", () => {
  const gallery = load("gallery.zip");
  const face = load("probes.zip").pictures()[3].image;
  const probe = lab.paint(face, [{ kind: "sunglasses", at: [0.5, 0.45] }]).picture;
  const [atoms, norm] = [gallery.pictures(), Math.hypot(...probe.data)];
  for (const { name: method } of lab.methods()) {
    const result = gallery.classify(probe, { method, verify: false });
    const bytes = lab.problemArchive({ ...result, atoms, probe, facts: {} });
    const { A, x, reconstruction } = arraysOf(Buffer.from(bytes));
    const distance = (level) => Math.hypot(...reconstruction.data.map((it, at) => it - level(at)));
    const mix = (at) =>
      x.data.reduce((sum, share, atom) => sum + share * A.data[atom * probe.data.length + at], 0);
    assert.ok(distance((at) => result.reconstruction.data[at] / norm) < 1e-6, method);
    assert.equal(distance(mix) < 1e-4, method !== "lga", method);
  }
});
