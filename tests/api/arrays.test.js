/** Galleries and matrices as NumPy, SciPy and spreadsheets write them. */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Gallery, openFile, readMatrix } from "../../dist/api.js";
import { pythonFor } from "../support/python.js";

const DATA = process.env.OCCLUSION_LAB_DATA;
const NAMES = ["007", "=1+1", "José Ñ", "a/b, c"];
const bytes = readFileSync(new URL("../../faces/gallery.zip", import.meta.url));
const all = Gallery.fromFiles([{ path: "gallery.zip", bytes }]).pictures();
const faces = all.slice(0, 24).map(({ image }) => image);
const { width, height } = faces[0];

/** With `X` a stack of 24 faces, `y` their people's numbers and `names` their names. */
function saved(t, code) {
  const python = pythonFor(t);
  if (!python) return undefined;
  writeFileSync(python.path("raw"), Uint8Array.from(faces.flatMap(({ data }) => [...data])));
  python.script(`X = np.fromfile("raw", np.uint8).reshape(24, ${height}, ${width})
X[0, 0, :2] = 0, 255
y = np.arange(24) // 6 + 1
names = np.array(${JSON.stringify(NAMES)})[y - 1]
rows, columns = X.reshape(24, -1), X.transpose(0, 2, 1).reshape(24, -1)
${code}`);
  return python;
}

const contents = (gallery) =>
  gallery.pictures().map(({ label, image }) => [label, image.width, [...image.data].slice(2)]);
const expected = (labelAt) =>
  faces.map(({ data }, at) => [labelAt(Math.floor(at / 6)), width, [...data].slice(2)]);
const [NUMBERED, NAMED] = [expected((at) => String(at + 1)), expected((at) => NAMES[at])];

test("every way of saving one gallery gives its very pictures and labels", (t) => {
  const python = saved(
    t,
    `np.savez("stack.npz", X, y)
np.savez_compressed("named.npz", faces=X / 255, who=names, files=[f"{n}.png" for n in range(24)])
np.savez("deep.npz", a=np.asfortranarray(X.astype(">u2") * 257), b=y.astype(np.float32)[:, None])
np.savez("colour.npz", images=np.stack([X] * 3, -1), data=rows, target=y, pose=np.arange(24) % 3)
np.savez("parts.npz", X_train=X[:12], y_train=y[:12], X_test=X[12:], y_test=y[12:])
np.savez("sized.npz", X=rows.astype(np.float16), y=y, width=${width}, height=${height})
np.savez("rows.npz", X=rows, y=y)
savemat("stack.mat", {"I": X.transpose(1, 2, 0).astype(float), "id": y})
savemat("padded.mat", {"X": X, "names": names}, do_compression=True)
savemat("cells.mat", {"db": {"X": X.astype(np.int16), "who": names.astype(object)}})
savemat("rows.mat", {"fea": columns.T.astype(np.float32), "gnd": y}, do_compression=True)
savemat("short.mat", {"d": {"X": X, "y": y}, "opts": {"a": 1}, "c": [{"b": ""}]})
savemat("parts.mat", {"NewTrain_DAT": X[:12], "trainlabels": y[:12], "NewTest_DAT": X[12:], "testlabels": y[12:]})
savemat("numpy-rows.mat", {"fea": rows, "gnd": y})`,
  );
  if (!python) return;
  const read = (name, layout, size) =>
    contents(Gallery.fromFiles([python.file(name, layout)], size));
  for (const name of [
    "stack.npz",
    "deep.npz",
    "colour.npz",
    "parts.npz",
    "sized.npz",
    "stack.mat",
    "short.mat",
    "parts.mat",
  ])
    assert.deepEqual(read(name), NUMBERED, name);
  for (const name of ["named.npz", "padded.mat", "cells.mat"])
    assert.deepEqual(read(name), NAMED, name);
  for (const name of ["rows.npz", "rows.mat"]) {
    assert.throws(
      () => read(name),
      new RegExp(`${name}: the shape is ambiguous.*${width} wide by ${height}`),
    );
    assert.deepEqual(read(name, { width }), NUMBERED, name);
    assert.deepEqual(read(name, undefined, { width, height }), NUMBERED, name);
  }
  assert.deepEqual(read("numpy-rows.mat", { height, order: "rows" }), NUMBERED);
  assert.equal(Gallery.fromFiles([python.file("stack.npz", { order: "columns" })]).width, height);
});

test("a file that makes no gallery says why", (t) => {
  const python = saved(
    t,
    `np.savez("unlabelled.npz", X=X)
np.savez("pickled.npz", X=X, y=names.astype(object))
np.savez("two.npz", X=X, a=y, b=y % 2)
np.savez("nan.npz", X=np.where(X == 255, np.nan, X), y=y)
np.savez("oblong.npz", X=X[:, :49, :36].reshape(24, -1), y=y)
savemat("whole.mat", {"X": X, "y": y}, do_compression=True)
whole = open("whole.mat", "rb").read()
open("cut.mat", "wb").write(whole[:5000])
open("flipped.mat", "wb").write(whole[:900] + bytes(50) + whole[950:])
open("new.mat", "wb").write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\\0\\2IM" + bytes(600))`,
  );
  if (!python) return;
  for (const [name, cause] of Object.entries({
    "unlabelled.npz": /a label for each, but holds X \(24 × /,
    "pickled.npz": /y \(Python objects.*astype\(str\)/,
    "two.npz": /a \(24\), b \(24\) could each be the labels/,
    "nan.npz": /not numbers/,
    "oblong.npz": /ambiguous.*36 wide by 49/,
    "cut.mat": /damaged/,
    "flipped.mat": /damaged/,
    "new.mat": /version 7\.3.*save\('name.mat', '-v7'\)/,
  }))
    assert.throws(() => Gallery.fromFiles([python.file(name)]), cause, name);
});

test("YaleB_32x32.mat holds 2,414 faces of 38 people", { skip: !DATA }, () => {
  const file = { path: "YaleB_32x32.mat", bytes: readFileSync(join(DATA, "YaleB_32x32.mat")) };
  const gallery = Gallery.fromFiles([file]);
  assert.deepEqual([gallery.size, gallery.labels.length, gallery.width], [2414, 38, 32]);
  // An upright face is more like its mirror image than like itself upside down.
  const { data } = openFile(file.path, file.bytes).read(0).image;
  const unlike = (mask) =>
    data.reduce((sum, level, at) => sum + Math.abs(level - data[at ^ mask]), 0);
  assert.ok(unlike(31) < unlike(31 << 5));
});

const MATRIX = { width: 3, height: 3, data: Float32Array.of(1.5, -2, 1250, 4, NaN, 6.25, 7, 8, 9) };
const fromText = (text, encoding) => readMatrix("m.csv", Buffer.from(text, encoding));

test("a matrix comes from .npy, .npz and .mat", (t) => {
  const python = pythonFor(t);
  if (!python) return;
  python.script(`M = np.array([[1.5, -2, 1250], [4, np.nan, 6.25], [7, 8, 9]])
np.save("c.npy", M); np.save("f.npy", np.asfortranarray(M, np.float32)); np.save("cube.npy", [M, M])
np.savez("m.npz", L=M * 0, D=M); savemat("m.mat", {"M": M, "n": 3}); savemat("two.mat", {"A": M, "B": M})
np.savetxt("m.txt", M, header="made in 2020")`);
  const read = (name) => readMatrix(name, python.file(name).bytes);
  for (const name of ["c.npy", "f.npy", "m.npz", "m.mat", "m.txt"])
    assert.deepEqual(read(name), MATRIX, name);
  assert.throws(() => read("two.mat"), /several matrices, A \(3 × 3\), B/);
  assert.throws(() => read("cube.npy"), /no matrix of two dimensions.*2 × 3 × 3/);
});

test("a CSV gives one matrix however it was saved", () => {
  for (const text of [
    "1.5,-2,1250\n4,,6.25\n7,8,9",
    "\uFEFF1.5, -2, 1250,\r\n4, NA, 6.25,\r\n\r\n7, 8, 9,\r\n,,,\r\n",
    "sep=;\nTitle\na;b;c\n1,5;−2;1.250\n4;;6,25\n7;8;9\n",
    'x,y,z\n1.5,-2,"1,250"\n4,#N/A,6.25\n7,8,9\n',
    ",0,1,2\n0,1.5,-2,1250\n1,4,,6.25\n2,7,8,9\n",
    '"","V1","V2","V3"\n"1",1.5,-2,1250\n"2",4,NA,6.25\n"3",7,8,9\n',
    "name\ta\tb\tc\nAda\t1.5\t-2\t1250\nBo\t4\t\t6.25\nCy\t7\t8\t9\n",
    "a,b,c,note\r-,-,-,-\r1.5,-2,1250,ok\r4,,6.25,\r7,8,9,ok\r",
    "  1.5  -2  1.25e3\n  4   NaN  6.25\n  7   8  9\n",
  ])
    assert.deepEqual(fromText(text), MATRIX, text);
  assert.deepEqual(fromText("\uFEFF1.5\t-2\t1250\n4\t\t6.25\n7\t8\t9", "utf16le"), MATRIX);
  assert.equal(fromText("0,1,2\n3,4,5").height, 2);
});

test("a CSV that cannot be read names the place", () => {
  assert.throws(() => fromText("1,2\r\n3,x4\r\n5,6"), /m.csv: line 2, column 2: “x4”/);
  assert.throws(() => fromText("1,2,3\n4,5\n6,7,8"), /line 2 has 2 cells where another has 3/);
  assert.throws(() => fromText('"1,234",2\n3,4'), /decimals or thousands/);
  assert.throws(() => fromText("#DIV/0!,2\n3,4"), /line 1, column 1/);
  assert.throws(() => fromText("1,2%\n3,4%"), /line 1, column 2/);
  assert.throws(() => fromText("1,2\n3,1e99"), /too large/);
  assert.throws(() => fromText("a,b\n"), /no numbers/);
});
