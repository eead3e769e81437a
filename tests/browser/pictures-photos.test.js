import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zipFiles, zipPictures } from "occlusion-lab";
import { PAGE, useBrowser } from "./lab-page.js";
import {
  PicturesPage,
  builtIn,
  facesOf,
  folderOf,
  pgm,
  photoOf,
  setOf,
  wallOf,
} from "./pictures-page.js";
import { SharePage } from "./share-page.js";

const openLab = useBrowser();

/** Off centre, and turned by 11°. */
const EYES = [
  [0.55, 0.4],
  [0.66, 0.43],
];
const photo = (person, index) => pgm(photoOf(facesOf(person)[index], EYES));

/** A slope of light, with no face in it. */
const blank = (shade) =>
  pgm({
    width: 640,
    height: 480,
    data: new Float32Array(640 * 480).map((_, at) => shade + (at % 640) / 8),
  });
const STUDIO_SIZE = [56, 64];

async function open(t, options) {
  const lab = await openLab(t, { url: PAGE, ...options });
  return { lab, pictures: new PicturesPage(lab) };
}

const sizeOf = (canvas) => canvas.evaluate(({ width, height }) => [width, height]);
const tileSize = (pictures, name) => sizeOf(pictures.dialog.getByRole("img", { name }));

test("ten unaligned photos lead to another of one of them, named under a scarf, in seven clicks", async (t) => {
  const { lab, pictures } = await open(t);
  await lab.page.evaluate(() => {
    globalThis.clicks = 0;
    addEventListener("pointerdown", () => globalThis.clicks++, true);
  });
  const files = [..."abcdefghij"].map((name, at) => {
    const [x, y, apart, tilt] = [
      0.25 + 0.04 * at,
      0.3 + 0.02 * at,
      0.08 + 0.006 * at,
      0.004 * (at - 5),
    ];
    return [
      `${name}.pgm`,
      pgm(
        photoOf(facesOf(at + 1)[0], [
          [x, y],
          [x + apart, y + tilt],
        ]),
      ),
    ];
  });
  await pictures.drop(folderOf(t, Object.fromEntries(files)));
  await pictures.says("10 pictures of 10 people");
  // These are built-in people, who would otherwise be in the gallery twice.
  await pictures.dialog.getByLabel("Make way for these").check();
  assert.equal((await pictures.use()).truth, "a");
  assert.deepEqual(await sizeOf(lab.canvas), STUDIO_SIZE);

  await pictures.drop(join(folderOf(t, { "later.pgm": photo(5, 1) }), "later.pgm"));
  await pictures.use(/^Recognise it/);
  await lab.button("Scarf").click();
  const { label, confident, covered } = await lab.drag([0.5, 0.72], [0.5, 0.73]);
  assert.deepEqual(
    (await lab.state()).marks.map(({ kind }) => kind),
    ["scarf"],
  );
  assert.deepEqual({ label, confident }, { label: "e", confident: true });
  assert.ok(covered > 0.2);
  assert.ok((await lab.page.evaluate(() => globalThis.clicks)) <= 7);
  pictures.assertNothingSent();
});

test("a photo is recognised among the Studio's people with no click on its eyes", async (t) => {
  const { lab, pictures } = await open(t);
  await pictures.drop(join(folderOf(t, { "photo.pgm": photo(5, 7) }), "photo.pgm"));
  await pictures.dialog.getByLabel("Who is it?").fill("Person 5");
  await pictures.assertAccessible();
  assert.equal((await pictures.use(/^Recognise it/)).label, "Person 5");
  assert.equal((await lab.state()).faces, "studio");
});

test("a frame is corrected by two clicks on the enlarged photo", async (t) => {
  const { lab, pictures } = await open(t);
  await pictures.drop(folderOf(t, { "ann.pgm": photo(5, 7), "bob.pgm": photo(8, 7) }));
  const tile = pictures.dialog.getByRole("img", { name: /ann\.pgm/ });
  await pictures.press(/ann\.pgm/);
  const before = await lab.pixels(tile);
  await pictures.press("Set the eyes");
  const shown = pictures.dialog.locator('[aria-busy="false"] .eye-photo');
  const { width } = await shown.boundingBox();
  await pictures.dialog.getByLabel("Zoom").fill("3");
  assert.ok((await shown.boundingBox()).width > 2.8 * width);
  await pictures.press("Clear the marks");
  await pictures.clickPhoto([0.7, 0.45]);
  await pictures.says("Now the other eye");
  await pictures.clickPhoto([0.5, 0.4]);
  await lab.button("Second eye, 50% across, 40% down").waitFor();
  await pictures.says("Framed");
  await pictures.assertAccessible();
  await pictures.press("Done");
  await pictures.says("2 pictures of 2 people");
  assert.deepEqual(await sizeOf(tile), STUDIO_SIZE);
  assert.notEqual(await lab.pixels(tile), before);
});

test("pictures with no face are marked, take eyes by keyboard, and lose none on closing", async (t) => {
  const { lab, pictures } = await open(t, { viewport: { width: 320, height: 640 } });
  const { keyboard } = lab.page;
  await pictures.drop(folderOf(t, { "ann_1.pgm": blank(20), "bob_1.pgm": blank(90) }));
  await pictures.says("No face was found in 2 pictures");
  assert.equal(await pictures.dialog.getByText("no face", { exact: true }).count(), 2);
  assert.ok(await lab.button("Use these pictures").isEnabled());
  await pictures.assertAccessible();
  await pictures.press("Check 2 pictures");
  await pictures.dialog.locator('[aria-busy="false"]').waitFor();
  for (const moves of [4, 2]) {
    await pictures.dialog.getByRole("button", { name: moves === 4 ? /^First/ : /^Second/ }).focus();
    for (let move = 0; move < moves; move++) await keyboard.press("Shift+ArrowRight");
  }
  await pictures.says("Framed");
  await pictures.assertAccessible();
  await pictures.press("Next photo");
  await pictures.says("Photo 2 of 2");
  await pictures.clickPhoto(EYES[0]);
  await keyboard.press("Escape");

  await lab.button("Your pictures").click();
  await pictures.press("Check 1 picture");
  await pictures.says("Now the other eye");
  await pictures.clickPhoto(EYES[1]);
  await pictures.press("Done");
  await pictures.press(/ann_1/);
  await pictures.press("Set the eyes");
  await lab.button("First eye, 56% across, 42% down").waitFor();
});

test("a class photo is a gallery, with a person for each face from the left", async (t) => {
  const { lab, pictures } = await open(t);
  const wall = wallOf(
    [5, 8, 12].map((person, at) => [facesOf(person)[0], 40 + 200 * at, 100 + 30 * at, 130]),
  );
  await pictures.drop(join(folderOf(t, { "class.pgm": pgm(wall) }), "class.pgm"));
  await pictures.press(/^Add all 3 to the gallery/);
  await pictures.says("3 pictures of 3 people");
  await pictures.dialog.getByLabel("Make way for these").check();
  await pictures.use();
  await pictures.drop(join(folderOf(t, { "one.pgm": photo(8, 1) }), "one.pgm"));
  assert.equal((await pictures.use(/^Recognise it/)).label, "class 2");
  assert.deepEqual(await sizeOf(lab.canvas), STUDIO_SIZE);
});

test("square portraits of one size are framed, and the choice not to reaches every batch", async (t) => {
  const { pictures } = await open(t);
  const square = (person) => pgm(wallOf([[facesOf(person)[0], 60 + person, 30, 110]], 256, 256));
  await pictures.drop(folderOf(t, { "ann.pgm": square(1), "bob.pgm": square(5) }));
  await pictures.says("2 pictures of 2 people");
  await pictures.drop(folderOf(t, { "cy.pgm": square(8), "dee.pgm": square(12) }));
  await pictures.says("4 pictures of 4 people");
  await pictures.dialog.getByLabel("Make way for these").check();
  assert.deepEqual(await tileSize(pictures, /ann\.pgm/), STUDIO_SIZE);
  await pictures.dialog.getByLabel("Are used as they are").check();
  const [width, height] = await tileSize(pictures, /ann\.pgm/);
  assert.equal(width, height);
});

test("photos that come with a saved zip or a ready set are framed like it", async (t) => {
  const { lab, pictures } = await open(t);
  const folder = folderOf(t, { "dee.pgm": photo(8, 0) });
  await pictures.drop(folderOf(t, setOf({ Ann: 6, Bob: 3 })));
  await pictures.says("20 pictures of 2 people");
  await pictures.saveAndLoad(folder, join(folder, "dee.pgm"));
  await pictures.says("21 pictures of 3 people");
  assert.ok(await pictures.dialog.getByLabel("Stay, beside these").isChecked());
  assert.deepEqual(await tileSize(pictures, "dee.pgm"), STUDIO_SIZE);
  await pictures.use();
  assert.equal((await lab.state()).faces, "studio");

  await lab.button("Your pictures").click();
  await pictures.press("Remove all");
  const set = setOf(Object.fromEntries([..."abcdefghijk"].map((name, at) => [name, 10 + at])));
  const zip = zipFiles(Object.entries(set).map(([path, bytes]) => ({ path, bytes })));
  await pictures.drop(join(folderOf(t, { "set.zip": zip }), "set.zip"), join(folder, "dee.pgm"));
  await pictures.says("111 pictures of 12 people");
  assert.deepEqual(await tileSize(pictures, "dee.pgm"), [46, 56]);
});

test("a zip saved beside Snapshots opens there, with the photos that come with it", async (t) => {
  const { lab, pictures } = await open(t);
  const gallery = builtIn.pictures().concat({ label: "Ann", image: facesOf(5)[8] });
  const zip = zipPictures({ gallery, probes: [{ label: "Ann", image: facesOf(5)[9] }] });
  const folder = folderOf(t, { "old.zip": zip, "dee.pgm": photo(8, 7) });
  await pictures.drop(join(folder, "old.zip"), join(folder, "dee.pgm"));
  await pictures.says("3 pictures of 2 people");
  assert.deepEqual(await tileSize(pictures, "dee.pgm"), [46, 56]);
  assert.equal((await pictures.use()).truth, "Ann");
  assert.equal((await lab.state()).faces, "snapshots");
});

test("one photo a person can be painted on and is not measured, and the second of two is held out", async (t) => {
  const { lab, pictures } = await open(t);
  const [first, second] = ["IMG_4101.pgm", "IMG_4102.pgm"];
  const folder = folderOf(t, { [first]: photo(5, 0), [second]: photo(8, 0) });
  await pictures.drop(join(folder, first), join(folder, second));
  await pictures.says("2 pictures of 2 people");
  await pictures.dialog.getByLabel("Make way for these").check();
  const { label, truth } = await pictures.use();
  assert.deepEqual([label, truth], ["IMG_4101", "IMG_4101"]);
  await lab.page.getByText("This very photo is in the gallery").waitFor();
  await lab.tab("Measure").click();
  await lab.page.getByText("There is nothing to measure").waitFor();
  await lab.tab("Recognise").click();

  await pictures.drop(folderOf(t, { "cy/1.pgm": photo(12, 0), "cy/2.pgm": photo(12, 1) }));
  await pictures.says("1 in the gallery, 1 held out");
  assert.equal((await pictures.use()).truth, "cy");
  await lab.tab("Measure").click();
  await lab.finished();
  // One probe, for three methods at ten shares.
  assert.match(await lab.page.locator(".measure").innerText(), /\b30 of 30 trials/);
});

test("a saved page reopens on the Studio, with the user's people in it", async (t) => {
  const { lab, pictures } = await open(t);
  await pictures.drop(folderOf(t, { "cy/1.pgm": photo(12, 0), "cy/2.pgm": photo(12, 1) }));
  const before = await pictures.use();
  const share = await new SharePage(lab).open();
  const saved = await openLab(t, { url: (await share.save(t, "Save as one HTML file")).url });
  assert.equal((await saved.state()).faces, "studio");
  assert.deepEqual((await saved.results()).at(-1), before);
});

test("a chosen file that gives no picture is named, with its cause in plain words", async (t) => {
  const { pictures } = await open(t);
  const png = readFileSync(new URL("../fixtures/formats/colour.png", import.meta.url));
  const files = {
    "notes.txt": "Bring a scarf.",
    "empty.zip": zipFiles([]),
    "torn.zip": "PK\x03\x04 and no more",
    "torn.png": png.subarray(0, 20),
  };
  const folder = folderOf(t, { ...files, "ann.pgm": photo(5, 0) });
  const causes = [
    /notes\.txt.*not a picture, a zip/,
    /empty\.zip.*holds no pictures/,
    /torn\.zip.*damaged or incomplete/,
    /torn\.png.*is truncated/,
  ];
  const bad = Object.keys(files).map((name) => join(folder, name));
  for (const [more, summary] of [
    [[], "No picture could be read"],
    [[join(folder, "ann.pgm")], "1 picture of 1 person"],
  ]) {
    await pictures.drop(...bad, ...more);
    await pictures.says(summary);
    for (const cause of causes) await pictures.says(cause);
    assert.doesNotMatch(await pictures.dialog.innerText(), /EOCD|I\/O|bytes/);
  }
});

test("a copy within one folder is skipped, and listed", async (t) => {
  const { pictures } = await open(t);
  const [a, b, c] = facesOf(5).map(pgm);
  await pictures.drop(
    folderOf(t, { "Ann/1.pgm": a, "Ann/2.pgm": b, "Ann/3.pgm": c, "Ann/4.pgm": a }),
  );
  await pictures.says("2 in the gallery, 1 held out");
  await pictures.dialog.getByText("1 file skipped").click();
  await pictures.says(/4\.pgm.*copy of .*1\.pgm/);
});

test("the click that ends a merging rename still removes the row that it was on", async (t) => {
  const { lab, pictures } = await open(t, { viewport: { width: 1280, height: 1000 } });
  const files = ["Ann", "Bob", "Cy", "Dee"].map((name, at) => [
    `${name}.pgm`,
    pgm(facesOf(at + 1)[0]),
  ]);
  await pictures.drop(folderOf(t, Object.fromEntries(files)));
  await pictures.nameField("Bob").fill("Ann");
  await lab.button("Remove Cy, 1 picture").click({ delay: 80 });
  await pictures.says("3 pictures of 2 people");
  await pictures.nameField("Dee").waitFor();
});

test("a probe that nobody named is saved and loaded back, beside the built-in people", async (t) => {
  const lab = await openLab(t);
  const pictures = new PicturesPage(lab);
  const folder = folderOf(t, { "face.pgm": pgm(facesOf(3)[8]) });
  await pictures.drop(join(folder, "face.pgm"));
  await pictures.dialog.getByLabel("Frame the face by its eyes").uncheck();
  const before = await pictures.use(/^Recognise it/);
  await lab.button("Your pictures").click();
  await pictures.saveAndLoad(folder);
  await pictures.says("1 picture of 1 person");
  assert.deepEqual(await pictures.use(), before);
});

test("a pasted picture can cover faces, or be recovered", async (t) => {
  const lab = await openLab(t);
  const pictures = new PicturesPage(lab);
  const paste = () =>
    lab.page.evaluate(
      (bytes) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([Uint8Array.from(bytes)], "image"));
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      [...pgm(facesOf(2)[0])],
    );
  await paste();
  await pictures.use(/^Cover faces with it/);
  await lab.drag([0.1, 0.1], [0.5, 0.4]);
  assert.equal((await lab.state()).marks.at(-1).kind, "photo");

  await paste();
  await pictures.press(/^Recover it/);
  await lab.finished();
  assert.equal((await lab.state()).view, "recover");
  await lab.page.getByText("Your picture", { exact: true }).waitFor({ state: "attached" });
});
