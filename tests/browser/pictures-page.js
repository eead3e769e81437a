/** The "Your pictures" dialog as its user meets it, and files to bring to it. */
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Gallery, frameFace, resize } from "occlusion-lab";
import { drop } from "../support/spied-lab.js";
import { assertAccessible } from "./axe.js";

/** @typedef {import("occlusion-lab").Picture} Picture */

/** @param {string} name */
function readFaces(name) {
  const bytes = readFileSync(new URL(`../../faces/${name}`, import.meta.url));
  return Gallery.fromFiles([{ path: name, bytes }]);
}

export const builtIn = readFaces("gallery.zip");
const [atoms, probes] = [builtIn.pictures(), readFaces("probes.zip").pictures()];

/** A built-in person's pictures: the gallery's seven, and then the probes. @param {number} person */
export function facesOf(person) {
  const theirs = [...atoms, ...probes].filter(({ label }) => label === `Person ${person}`);
  return theirs.map(({ image }) => image);
}

/**
 * A larger photo with the face's eyes at `eyes`.
 * @param {Picture} face @param {import("occlusion-lab").Eyes} eyes
 */
export function photoOf(face, eyes) {
  return frameFace(face, builtIn.eyes(), { width: 640, height: 480, eyes });
}

/**
 * A photo with each face pasted on a plain wall, `width` pixels wide, its corner at `left` and `top`.
 * @param {[face: Picture, left: number, top: number, width: number][]} faces
 */
export function wallOf(faces, width = 640, height = 480) {
  const data = new Float32Array(width * height).fill(70);
  for (const [face, left, top, wide] of faces) {
    const tall = Math.round((wide * face.height) / face.width);
    const pasted = resize(face, wide, tall).data;
    for (let row = 0; row < tall; row++)
      data.set(pasted.subarray(row * wide, (row + 1) * wide), (top + row) * width + left);
  }
  return { width, height, data };
}

/** @param {Picture} picture */
export function pgm({ width, height, data }) {
  const levels = Buffer.from(Uint8ClampedArray.from(data).buffer);
  return Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), levels]);
}

/**
 * A folder that lasts as long as the test.
 * @param {Pick<import("node:test").TestContext, "after">} t
 * @param {Record<string, Uint8Array | string>} files
 */
export function folderOf(t, files) {
  const folder = mkdtempSync(join(tmpdir(), "pictures-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/**
 * Each name's folder of a built-in person's pictures.
 * @param {Record<string, number>} people
 */
export function setOf(people) {
  return Object.fromEntries(
    Object.entries(people).flatMap(([name, person]) =>
      facesOf(person).map((face, index) => [`${name}/${index + 1}.pgm`, pgm(face)]),
    ),
  );
}

export class PicturesPage {
  constructor(lab) {
    this.lab = lab;
    this.page = lab.page;
    this.dialog = lab.page.locator("dialog.pictures");
  }

  /** @param {string[]} files */
  drop(...files) {
    return drop(this.page, ...files);
  }

  /** @param {string | RegExp} text */
  says(text) {
    return this.dialog.getByText(text).first().waitFor();
  }

  /** @param {string | RegExp} name */
  press(name) {
    return this.dialog.getByRole("button", { name, exact: true }).click();
  }

  /** Presses the button that puts pictures to use, and returns the lab's result. */
  use(name = "Use these pictures") {
    return this.lab.solve(() => this.press(name));
  }

  /** @param {string} name */
  nameField(name) {
    return this.dialog.getByRole("textbox", { name: `Name of ${name}`, exact: true });
  }

  /** @param {[number, number]} point */
  async clickPhoto([x, y]) {
    const photo = this.dialog.locator('[aria-busy="false"] .eye-photo');
    const { width, height } = await photo.boundingBox();
    await photo.click({ position: { x: x * width, y: y * height } });
  }

  /** Saves the zip in `folder`, reloads the page and drops the zip on it, with any other files. @param {string} folder */
  async saveAndLoad(folder, ...others) {
    const downloading = this.page.waitForEvent("download");
    await this.press("Save as zip");
    const zip = join(folder, "saved.zip");
    await (await downloading).saveAs(zip);
    assert.equal(await this.warnsOnLeaving(), false);
    await this.page.reload();
    await this.lab.settledAfter(0);
    await this.drop(zip, ...others);
  }

  warnsOnLeaving() {
    return this.page.evaluate(
      () => !dispatchEvent(new Event("beforeunload", { cancelable: true })),
    );
  }

  async assertAccessible() {
    await assertAccessible(this.page);
    const spills = (dialog) =>
      [dialog, ...dialog.children].some((part) => part.scrollWidth > part.clientWidth);
    assert.equal(await this.dialog.evaluate(spills), false);
  }

  assertNothingSent() {
    assert.deepEqual(
      this.lab.requests.filter((url) => !/^(file|blob|data):/.test(url)),
      [],
    );
  }
}
