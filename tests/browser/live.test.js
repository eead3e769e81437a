import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { faceOcc2, fakeCamera } from "../support/clip.js";
import { assertAccessible } from "./axe.js";
import { until } from "./hosts-page.js";
import { PAGE, useBrowser } from "./lab-page.js";
import { NAMED_GONE_AND_BACK, sayingsOnFilm } from "./live-film.js";
import { PicturesPage, facesOf, folderOf, pgm, wallOf, setOf } from "./pictures-page.js";

const DATA = process.env.OCCLUSION_LAB_DATA;
const WITH_CLIP = { skip: !DATA && "needs the data sets" };
const open = useBrowser(
  DATA
    ? fakeCamera(
        join(folderOf({ after }, { "clip.y4m": faceOcc2(DATA, [320, 240], 200) }), "clip.y4m"),
      )
    : ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"],
);

/** With the cameras that it has opened, in `tracks`. */
async function openLab(t) {
  const lab = await open(t, { url: PAGE });
  await lab.page.evaluate(() => {
    const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    Object.assign(globalThis, { tracks: [], asked: [] });
    navigator.mediaDevices.getUserMedia = async (wishes) => {
      if (globalThis.refusal) throw new DOMException("", globalThis.refusal);
      const stream = await getUserMedia({ video: true });
      const [track] = stream.getTracks();
      const deviceId = wishes.video.deviceId?.exact ?? "user";
      track.getSettings = () => ({ deviceId, facingMode: deviceId });
      globalThis.tracks.push(track);
      return stream;
    };
    navigator.mediaDevices.enumerateDevices = async () =>
      ["user", "environment"].map((deviceId) => ({
        kind: "videoinput",
        deviceId,
        label: deviceId,
      }));
  });
  return lab;
}

const camerasOn = ({ page }) =>
  page.evaluate(() => globalThis.tracks.filter(({ readyState }) => readyState === "live").length);

/** Runs in the page. The book is there when restoring changes most of the face's lowest third. */
function isNamedBehindTheBook(face) {
  const root = face.getRootNode();
  const restored = root.querySelector(".restored canvas");
  if (!restored || !root.querySelector(".headline h2").textContent.includes("Sam")) return false;
  const [seen, guessed] = [face, restored].map(
    (canvas) => canvas.getContext("2d").getImageData(0, 43, 56, 21).data,
  );
  const changed = seen.filter((level, at) => at % 4 === 0 && Math.abs(level - guessed[at]) > 25);
  return changed.length > 0.6 * 56 * 21;
}

async function goLive(lab) {
  await lab.button("Live").click();
  await lab.page.getByText("Camera on").waitFor();
}

async function enrolSam(lab) {
  await goLive(lab);
  await lab.page.keyboard.type("Sam\n");
  await lab.page.getByText("Sam is enrolled").waitFor();
}

test("a dropped video enrols a person, names them behind a book, and misses them", async (t) => {
  const lab = await openLab(t);
  assert.match(await sayingsOnFilm(lab.page), NAMED_GONE_AND_BACK);
  await lab.openWhy();
  await lab.button("Resume").waitFor();
  assert.match(await lab.page.locator(".rivals").innerText(), /Ann/);
  await assertAccessible(lab.page);
  assert.deepEqual(
    lab.requests.filter((url) => !/^(blob|data):/.test(url)),
    [PAGE],
  );

  await lab.button("Keep in Your pictures").click();
  await until(async () => (await lab.results()).at(-1).truth === "Ann");
});

test("a man on camera is enrolled, and named behind his book", WITH_CLIP, async (t) => {
  const lab = await openLab(t);
  await enrolSam(lab);
  await lab.page.waitForFunction(isNamedBehindTheBook, await lab.canvas.elementHandle());
  assert.equal(await lab.page.locator("html").evaluate((root) => root.scrollHeight), 720);

  await lab.page.getByLabel("Method", { exact: true }).selectOption("lga");
  await lab.stroke([0.3, 0.1], [0.7, 0.1]);
  await until(async () => {
    const { method, covered, label, confident } = (await lab.results()).at(-1);
    return method === "lga" && covered > 0.05 && label === "Sam" && confident;
  });
});

test("someone who is kept beside a ready set is framed like it", WITH_CLIP, async (t) => {
  const lab = await openLab(t);
  const pictures = new PicturesPage(lab);
  await pictures.drop(folderOf(t, setOf({ Ann: 6, Bob: 3 })));
  await pictures.dialog.getByLabel("Make way for these").check();
  await pictures.use();
  await enrolSam(lab);
  await lab.button("Keep in Your pictures").click();
  await until(async () => (await lab.results()).at(-1).truth === "Sam");
  await lab.button("Your pictures").click();
  const tile = pictures.dialog.getByRole("img", { name: "Sam 1" });
  assert.deepEqual(await tile.evaluate(({ width, height }) => [width, height]), [46, 56]);
});

test(
  "an enrolment outlasts an import, and Live then looks among the imported people",
  WITH_CLIP,
  async (t) => {
    const lab = await openLab(t);
    const pictures = new PicturesPage(lab);
    await enrolSam(lab);
    await lab.page.getByText("Live, among 41 people").waitFor();
    await lab.button("Stop Live").click();
    assert.equal(await pictures.warnsOnLeaving(), true);
    const wall = wallOf([5, 8].map((person, at) => [facesOf(person)[0], 90 + 250 * at, 99, 130]));
    await pictures.drop(join(folderOf(t, { "class.pgm": pgm(wall) }), "class.pgm"));
    await pictures.press(/^Add all 2/);
    await pictures.dialog.getByLabel("Make way for these").check();
    await pictures.use();
    await goLive(lab);
    await lab.page.getByText("Live, among 3 people").waitFor();
    await until(async () => (await lab.results()).at(-1).label === "Sam");
  },
);

test("the camera stops when Live is left, hidden or removed", async (t) => {
  const lab = await openLab(t);
  const { marks } = await lab.state();
  const element = lab.page.locator("occlusion-lab");
  const leavings = [
    () => lab.button("Stop Live").click(),
    async () => {
      await lab.tab("Lesson").click();
      await lab.tab("Recognise").click();
    },
    async () => {
      await element.evaluate((it) => (it.hidden = true));
      await until(async () => (await camerasOn(lab)) === 0);
      await element.evaluate((it) => (it.hidden = false));
    },
  ];
  for (const leave of leavings) {
    await goLive(lab);
    assert.deepEqual([await camerasOn(lab), (await lab.state()).marks], [1, []]);
    await leave();
    assert.deepEqual([await camerasOn(lab), (await lab.state()).marks], [0, marks]);
  }
  await goLive(lab);
  await element.evaluate((it) => it.remove());
  assert.equal(await camerasOn(lab), 0);
});

test("the back camera is asked for by its id, and only the front one is mirrored", async (t) => {
  const lab = await openLab(t);
  await goLive(lab);
  assert.equal(await lab.page.locator(".preview.mirrored").count(), 1);
  await lab.page.getByLabel("Camera", { exact: true }).selectOption("environment");
  await lab.page.getByText("Camera on").waitFor();
  assert.deepEqual(
    [await lab.page.locator(".preview.mirrored").count(), await camerasOn(lab)],
    [0, 1],
  );
});

test("a refusal, a busy camera, an unplugged one and a bad file each get a message", async (t) => {
  const lab = await openLab(t);
  const says = (words) => lab.page.getByRole("alert").filter({ hasText: words }).waitFor();
  for (const [refusal, words] of [
    ["NotAllowedError", "may not use the camera"],
    ["NotReadableError", "Another program"],
  ]) {
    await lab.page.evaluate((name) => (globalThis.refusal = name), refusal);
    await lab.button("Live").click();
    await says(words);
  }
  await lab.page.evaluate(() => delete globalThis.refusal);
  await goLive(lab);
  await lab.page.evaluate(() => globalThis.tracks.at(-1).dispatchEvent(new Event("ended")));
  await says("unplugged");
  await lab.page.locator("occlusion-lab").evaluate((element) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["no film"], "<b>.mp4", { type: "video/mp4" }));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await says("cannot play <b>.mp4");
});
