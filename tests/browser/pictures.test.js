import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, truncateSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { coldSolve, fingerprint, splitOf } from "./cold-solve.js";
import { useBrowser } from "./lab-page.js";
import { PicturesPage, facesOf, folderOf, pgm, setOf } from "./pictures-page.js";

const openLab = useBrowser();
const DATA = process.env.OCCLUSION_LAB_DATA;
const CLASS = setOf({ Ann: 6, Bob: 3, Cy: 5 });

/** A face that is like nobody built in. */
function negative(index) {
  const face = facesOf(5)[index];
  return pgm({ ...face, data: face.data.map((level) => 255 - level) });
}

async function open(t, options) {
  const lab = await openLab(t, options);
  return { lab, pictures: new PicturesPage(lab) };
}

for (const [zip, summary, skipped, label] of [
  ["att_faces.zip", "400 pictures of 40 people", undefined, "s1"],
  ["CroppedYale.zip", "2,414 pictures of 38 people", /Ambient/, "yaleB01"],
]) {
  test(`${zip}, dropped on the page, is painted on and classified`, { skip: !DATA }, async (t) => {
    const { lab, pictures } = await open(t);
    lab.page.setDefaultTimeout(120_000);
    await lab.press("Clear");
    await pictures.drop(join(DATA, zip));
    await pictures.says(summary);
    if (skipped) {
      await pictures.dialog.getByText("56 files skipped").click();
      await pictures.says(skipped);
    }
    assert.ok(await pictures.dialog.getByLabel("Make way for these").isChecked());
    const clean = await pictures.use();
    const painted = await lab.drag([0.3, 0.8], [0.7, 0.8]);
    assert.deepEqual([clean.label, painted.truth], [label, label]);
    const expected = coldSolve(await lab.state(), splitOf(join(DATA, zip)));
    assert.deepEqual(fingerprint(painted), fingerprint(expected));
    assert.ok(painted.covered > 0 && painted.objective > clean.objective);
    pictures.assertNothingSent();
  });
}

test("a folder is shown as understood, can be corrected, and is used only when confirmed", async (t) => {
  const { lab, pictures } = await open(t, { viewport: { width: 320, height: 640 } });
  await lab.drag([0.3, 0.8], [0.7, 0.8]);
  const [state, results] = [await lab.state(), await lab.results()];
  const litter = { ".DS_Store": "x", "Bob/torn.pgm": CLASS["Bob/1.pgm"].subarray(0, 99) };
  await pictures.drop(folderOf(t, { ...CLASS, ...litter }));
  await pictures.says("30 pictures of 3 people");
  await pictures.dialog.getByText("1 file skipped").click();
  await pictures.says(/torn\.pgm/);
  await pictures.assertAccessible();

  await pictures.nameField("Cy").fill("Bob");
  await lab.page.keyboard.press("Enter");
  await pictures.says("30 pictures of 2 people");
  await pictures.press("Undo");
  await pictures.press("Remove Cy, 10 pictures");
  await pictures.press(/Bob\/1\.pgm/);
  await pictures.assertAccessible();
  await pictures.dialog.getByLabel("Move to").fill("Dee");
  await pictures.press("Move");
  await pictures.says("20 pictures of 3 people");
  await pictures.press(/Bob\/1\.pgm/);
  await pictures.press("Hold out");
  await pictures.says("0 in the gallery, 1 held out");
  await pictures.nameField("Ann").fill("<b>Ann</b>");
  await pictures.dialog.getByLabel("Make way for these").check();
  assert.deepEqual([await lab.state(), await lab.results()], [state, results]);

  assert.equal((await pictures.use()).label, "<b>Ann</b>");
  assert.match(await lab.verdict.innerText(), /<b>Ann<\/b>/);
  assert.deepEqual((await lab.state()).marks, state.marks);

  await lab.button("Your pictures").click();
  assert.match((await pictures.use("Back to the built-in faces")).label, /^Person/);
});

test("the page shows which part of the paths names the people, and offers the others", async (t) => {
  const { pictures } = await open(t, { viewport: { width: 320, height: 640 } });
  const byDay = Object.entries(CLASS).map(([path, bytes], at) => [
    path.replace("/", `/${"Wednesday".repeat(6)}${at % 2}/`),
    bytes,
  ]);
  await pictures.drop(folderOf(t, Object.fromEntries(byDay)));
  await pictures.says("30 pictures of 3 people");
  assert.ok(await pictures.dialog.getByLabel("Folders 2 levels up: Ann, Bob, Cy").isChecked());
  await pictures.assertAccessible();
  await pictures.dialog.getByLabel("Folders: Wednesday").check();
  await pictures.says("30 pictures of 2 people");
  await pictures.dialog.getByLabel("File names").check();
  await pictures.says("30 pictures of 10 people");
  await pictures.dialog.getByLabel("Folders 2 levels up").check();
  assert.equal((await pictures.use()).truth, "Ann");
});

test("pictures of 12 bits in 16 get the verdict of the 8-bit files", async (t) => {
  const deepened = (file) => {
    const pixels = Uint16Array.from(file.subarray(-46 * 56), (level) => level << 4);
    return Buffer.concat([Buffer.from("P5 46 56 65535\n"), Buffer.from(pixels.buffer).swap16()]);
  };
  const deep = Object.entries(CLASS).map(([path, file]) => [path, deepened(file)]);
  const results = [];
  for (const files of [CLASS, Object.fromEntries(deep)]) {
    const { pictures } = await open(t);
    await pictures.drop(folderOf(t, files));
    results.push(await pictures.use());
  }
  assert.deepEqual(results[1], results[0]);
});

test("a folder of over a hundred files is read whole on a page that is served", async (t) => {
  const page = readFileSync(new URL("../../dist/index.html", import.meta.url));
  const server = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(page),
  );
  t.after(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { pictures } = await open(t, { url: `http://127.0.0.1:${server.address().port}/` });
  const set = setOf(Object.fromEntries([..."abcdefghijk"].map((name, at) => [name, 10 + at])));
  const flat = Object.entries(set).map(([path, bytes]) => [path.replace("/", "_"), bytes]);
  await pictures.drop(folderOf(t, Object.fromEntries(flat)));
  await pictures.says("110 pictures of 11 people");
});

test("a name that a built-in person has is kept apart, and a face of the user's is on show", async (t) => {
  const { lab, pictures } = await open(t, { colorScheme: "dark" });
  const folder = folderOf(t, {
    "Person 1/a.pgm": negative(0),
    "Bob/a.pgm": CLASS["Bob/1.pgm"],
  });
  await lab.press("Clear");
  await lab.button("Your pictures").click();
  await pictures.assertAccessible();
  await pictures.dialog.locator("input[webkitdirectory]").setInputFiles(folder);
  await pictures.says("Yours will be called “Person 1 (yours)”");
  await pictures.dialog.getByLabel("Are used as they are").check();
  await pictures.assertAccessible();
  assert.equal((await pictures.use()).truth, "Bob");

  await pictures.drop(join(folderOf(t, { "again.pgm": negative(1) }), "again.pgm"));
  await pictures.dialog.getByLabel("Frame the face by its eyes").uncheck();
  await pictures.use(/^Recognise it/);
  assert.match(await lab.verdict.innerText(), /Person 1 \(yours\)/);
});

test("failed and cancelled imports change nothing", async (t) => {
  const { lab, pictures } = await open(t);
  await pictures.drop(folderOf(t, CLASS));
  await pictures.use();
  await lab.drag([0.3, 0.8], [0.7, 0.8]);
  const [state, verdict] = [await lab.state(), await lab.verdict.innerText()];

  const bad = folderOf(t, { "torn.zip": "PK\x03\x04 and no more", "huge.zip": "" });
  truncateSync(join(bad, "huge.zip"), 500_000_001);
  await pictures.drop(join(bad, "torn.zip"), join(bad, "huge.zip"));
  await pictures.says("No picture could be read");
  await pictures.says("over the limit of 500 MB");
  await pictures.says("30 pictures of 3 people");

  // The last file never arrives, so the import is still running when it is cancelled.
  await lab.page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    File.prototype.arrayBuffer = function () {
      return this.name === "10.pgm" ? new Promise(() => {}) : arrayBuffer.call(this);
    };
  });
  await pictures.drop(folderOf(t, setOf({ Dee: 1 })));
  await pictures.says("9 pictures so far");
  await pictures.press("Cancel");
  await pictures.says("30 pictures of 3 people");
  await lab.page.keyboard.press("Escape");
  assert.deepEqual(await lab.state(), state);
  await lab.press("Clear");
  await lab.press("Undo");
  assert.equal(await lab.verdict.innerText(), verdict);
});

for (const place of ["Stay, beside these", "Make way for these"]) {
  test(`a saved zip loads back to the same verdict (${place})`, async (t) => {
    const { lab, pictures } = await open(t);
    assert.equal(await pictures.warnsOnLeaving(), false);
    await pictures.drop(folderOf(t, CLASS));
    await pictures.dialog.getByLabel(place).check();
    await pictures.press(/Ann\/1\.pgm/);
    await pictures.press("Hold out");
    const draft = await pictures.dialog.locator(".roster").innerText();
    const before = await pictures.use();
    assert.equal(await pictures.warnsOnLeaving(), true);

    await lab.button("Your pictures").click();
    await pictures.saveAndLoad(folderOf(t, {}));
    await pictures.says("30 pictures of 3 people");
    assert.ok(await pictures.dialog.getByLabel(place).isChecked());
    assert.equal(await pictures.dialog.locator(".roster").innerText(), draft);
    assert.deepEqual(await pictures.use(), before);
    assert.equal(await pictures.warnsOnLeaving(), false);
    pictures.assertNothingSent();
  });
}

test("a saved zip that was unpacked keeps its labels and held-out pictures", async (t) => {
  const { pictures } = await open(t);
  const [a, b, c] = facesOf(5).map(pgm);
  const manifest = JSON.stringify({ version: 1, labels: { b_Ann: "<b>Ann" } });
  const files = { "gallery/b_Ann/1.pgm": a, "probes/b_Ann/2.pgm": b, "probes/b_Ann/3.pgm": c };
  await pictures.drop(folderOf(t, { ...files, "occlusion-lab.json": manifest }));
  await pictures.says("1 in the gallery, 2 held out");
  assert.equal(await pictures.nameField("<b>Ann").inputValue(), "<b>Ann");
});

test("asking about an enrolled picture says why not, and leaves it enrolled", async (t) => {
  const { pictures } = await open(t);
  const file = join(folderOf(t, { "sam.pgm": negative(0) }), "sam.pgm");
  await pictures.drop(file);
  await pictures.press(/Add it to the gallery/);
  await pictures.says("1 picture of 1 person");
  await pictures.drop(file);
  await pictures.press(/Recognise it/);
  await pictures.says(/This very picture is in the gallery, as sam/);
  await pictures.press("Cancel");
  await pictures.says("1 in the gallery");
});

test("a reload asks first while pictures are unsaved", async (t) => {
  const { lab, pictures } = await open(t);
  await pictures.drop(folderOf(t, CLASS));
  await pictures.use();
  const asking = lab.page.waitForEvent("dialog");
  await lab.page.evaluate(() => void setTimeout(() => location.reload()));
  const question = await asking;
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();
  await lab.button("Your pictures").click();
  await pictures.says("30 pictures of 3 people");
});

test("the masthead has room for the button at every width", async (t) => {
  const { lab } = await open(t);
  for (const width of [320, 351, 391, 461, 601, 681, 851, 961, 1261]) {
    await lab.page.setViewportSize({ width, height: 720 });
    const overflow = await lab.page
      .locator(".masthead")
      .evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
    assert.equal(overflow, 0, `at ${width} px`);
  }
});
