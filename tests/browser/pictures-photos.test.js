import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { useBrowser } from "./lab-page.js";
import { PicturesPage, facesOf, folderOf, pgm, photoOf } from "./pictures-page.js";

const openLab = useBrowser();

/** Off centre, and turned by 11°. */
const EYES = [
  [0.55, 0.4],
  [0.66, 0.43],
];
const photo = (person, index) => pgm(photoOf(facesOf(person)[index], EYES));

test("a photo is recognised after two clicks on its eyes", async (t) => {
  const lab = await openLab(t);
  const pictures = new PicturesPage(lab);
  await pictures.drop(join(folderOf(t, { "photo.pgm": photo(5, 7) }), "photo.pgm"));
  await pictures.dialog.getByLabel("Who is it?").fill("Person 5");
  await pictures.assertAccessible();
  await pictures.press(/^Recognise it/);
  await pictures.clickPhoto([0.665, 0.425]);
  await pictures.says("Now the other eye");
  await pictures.clickPhoto([0.547, 0.405]);
  await pictures.says("Framed");
  await pictures.assertAccessible();
  assert.equal((await pictures.use("Recognise it")).label, "Person 5");
  assert.match(await lab.verdict.innerText(), /Right/);
});

test("the eyes can be marked by keyboard, and closing the dialog loses no mark", async (t) => {
  const lab = await openLab(t, { viewport: { width: 320, height: 640 } });
  const pictures = new PicturesPage(lab);
  const { keyboard } = lab.page;
  await pictures.drop(folderOf(t, { "ann_1.pgm": photo(5, 7), "bob_1.pgm": photo(8, 7) }));
  await pictures.dialog.getByLabel("Are photos").check();
  await pictures.press("Click the eyes in 2 photos");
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
  await pictures.press("Click the eyes in 1 photo");
  await pictures.says("Now the other eye");
  await pictures.clickPhoto(EYES[1]);
  await pictures.press("Done");
  await pictures.press(/ann_1/);
  await pictures.press("Set the eyes");
  await lab.button("First eye, 56% across, 42% down").waitFor();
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
