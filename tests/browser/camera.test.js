import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { useBrowser } from "./lab-page.js";
import { PicturesPage, facesOf, folderOf, photoOf, setOf } from "./pictures-page.js";

const NEWCOMER = 5;
const OTHERS = [1, 2, 3, 4, 6, 7, 10, 11, 12, 13, 14, 15];
const SHOTS = 6;
/** A little off the guide's marks, as a sitter would be. */
const EYES = [
  [0.428, 0.465],
  [0.582, 0.457],
];

/** A film of the newcomer's photos, each with its number as the grey of a corner. */
function film() {
  const frames = facesOf(NEWCOMER)
    .slice(0, SHOTS)
    .flatMap((face, index) => {
      const luma = Uint8Array.from(photoOf(face, EYES).data, (level) => 16 + (level * 219) / 255);
      for (let row = 0; row < 16; row++) luma.fill(16 + 40 * index, 640 * row, 640 * row + 16);
      return [Buffer.from("FRAME\n"), luma, Buffer.alloc(luma.length / 2, 128)];
    });
  return Buffer.concat([Buffer.from("YUV4MPEG2 W640 H480 F3:1 Ip A1:1 C420jpeg\n"), ...frames]);
}

const openLab = useBrowser([
  "--use-fake-ui-for-media-stream",
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${join(folderOf({ after }, { "film.y4m": film() }), "film.y4m")}`,
]);

const openRefusedLab = useBrowser([
  "--use-fake-ui-for-media-stream=deny",
  "--use-fake-device-for-media-stream",
]);

/** Presses the shutter while the camera shows this frame of the film. */
function shoot(video, frame) {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  return new Promise((resolve) => {
    const watch = () => {
      context.drawImage(video, 4, 4, 1, 1, 0, 0, 1, 1);
      const shown = Math.round(context.getImageData(0, 0, 1, 1).data[0] / ((40 * 255) / 219));
      if (shown !== frame) return video.requestVideoFrameCallback(watch);
      resolve(video.closest("dialog").querySelector(".stack .main").click());
    };
    video.requestVideoFrameCallback(watch);
  });
}

test("a new person is enrolled with the camera, covered and recognised", async (t) => {
  const lab = await openLab(t);
  const pictures = new PicturesPage(lab);
  // The newcomer is one of the built-in people, so those make way for a set without them.
  await pictures.drop(folderOf(t, setOf(Object.fromEntries(OTHERS.map((n) => [`Other ${n}`, n])))));
  await pictures.use();

  await lab.button("Your pictures").click();
  await pictures.press("Use the camera");
  await pictures.dialog.getByLabel("Who is it?").fill("Newcomer");
  await pictures.dialog.locator(".guide").waitFor();
  const video = pictures.dialog.locator("video");
  const stream = await video.evaluateHandle(({ srcObject }) => srcObject);
  for (let frame = 0; frame < SHOTS; frame++) await video.evaluate(shoot, frame);
  await pictures.says(`${SHOTS} shots`);
  await pictures.assertAccessible();
  await pictures.press("Continue");
  await pictures.says(`${SHOTS - 1} in the gallery, 1 held out`);
  assert.equal(await stream.evaluate(({ active }) => active), false);
  assert.ok(await pictures.dialog.getByLabel("Make way for these").isChecked());

  await pictures.use();
  await lab.button("Sunglasses").click();
  const { label, confident } = await lab.drag([0.5, 0.45], [0.5, 0.46]);
  assert.equal((await lab.state()).marks.at(-1).kind, "sunglasses");
  assert.deepEqual({ label, confident }, { label: "Newcomer", confident: true });
  assert.match(await lab.verdict.innerText(), /Right/);
  pictures.assertNothingSent();
});

test("closing the dialog stops the camera, and keeps the shots", async (t) => {
  const lab = await openLab(t);
  const pictures = new PicturesPage(lab);
  await lab.button("Your pictures").click();
  await pictures.press("Use the camera");
  await pictures.press("Take a shot");
  await pictures.says("1 shot.");
  const stream = await pictures.dialog.locator("video").evaluateHandle((video) => video.srcObject);
  await lab.page.keyboard.press("Escape");
  await lab.page.waitForFunction(({ active }) => !active, stream);
  assert.equal(await pictures.warnsOnLeaving(), true);

  await lab.button("Your pictures").click();
  await pictures.press("Use the camera");
  await pictures.press("Continue");
  assert.equal((await pictures.use(/^Recognise it/)).label, `Person ${NEWCOMER}`);
});

test("a camera that is refused is explained", async (t) => {
  const lab = await openRefusedLab(t);
  const pictures = new PicturesPage(lab);
  await lab.button("Your pictures").click();
  await pictures.press("Use the camera");
  await pictures.says("This page may not use the camera");
});
