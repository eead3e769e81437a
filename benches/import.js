/* global document, ImageData */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Gallery, zipPictures } from "occlusion-lab";
import { inProject } from "../scripts/support/paths.js";
import { launchChromium } from "../tests/support/chromium.js";
import { natively } from "./sides.js";

const COUNTS = [280, 2800, 5000];
const PHOTOS = 200;
/** On Linux a process's peak starts at its parent's size, so a small parent stands in between. */
const RELAY = `child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: "inherit" })`;

/** Times imports, each in a process of its own so that its peak memory is its alone. */
export async function measure() {
  const folder = mkdtempSync(join(tmpdir(), "occlusion-lab-"));
  /** @type {(name: string, bytes: Uint8Array) => string} */
  const written = (name, bytes) => (writeFileSync(join(folder, name), bytes), join(folder, name));
  try {
    console.log("\nImport through GalleryBuilder: seconds, and the process's peak memory");
    report("Node and one face", written("1.zip", zipOfFaces(1)));
    for (const count of COUNTS) {
      report(`a zip of ${count} faces`, written(`${count}.zip`, zipOfFaces(count)));
    }
    const data = process.env.OCCLUSION_LAB_DATA;
    if (data) report("Yale B's zip", join(data, "CroppedYale.zip"));
    report(`${PHOTOS} JPEGs of 12 MP`, written("12.jpg", await photo(4032, 3024)), PHOTOS);
    report("a JPEG of 64 MP", written("64.jpg", await photo(9248, 6936)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @type {(title: string, path: string, times?: number) => void} */
function report(title, path, times = 1) {
  const command = ["--eval", RELAY, inProject("benches/import-one.js"), path, String(times)];
  const { pictures, seconds, megabytes, fileMegabytes } = JSON.parse(
    execFileSync(process.execPath, command, { encoding: "utf8" }),
  );
  const [native] = natively({ task: "import", path, times });
  console.log(
    `${title.padEnd(22)} ${seconds.toFixed(2).padStart(6)} s ${megabytes.toFixed(0).padStart(5)} MB` +
      `; native ${(native.ms / 1000).toFixed(2).padStart(5)} s` +
      `   (${pictures} enrolled; ${fileMegabytes.toFixed(1)} MB a file)`,
  );
}

/**
 * The built-in faces over and over, at the largest default working size.
 * @param {number} count
 */
function zipOfFaces(count) {
  const files = [{ path: "gallery.zip", bytes: readFileSync(inProject("faces/gallery.zip")) }];
  const source = Gallery.fromFiles(files, { width: 84, height: 96 });
  const faces = source.pictures();
  source.dispose();
  return zipPictures({
    gallery: Array.from({ length: count }, (_, at) => faces[at % faces.length]),
  });
}

/**
 * A colour JPEG with enough grain to be as large as a phone's.
 * @type {(width: number, height: number) => Promise<Buffer>}
 */
async function photo(width, height) {
  const browser = await launchChromium();
  try {
    const url = await (await browser.newPage()).evaluate(drawPhoto, { width, height });
    return Buffer.from(url.slice(url.indexOf(",")), "base64");
  } finally {
    await browser.close();
  }
}

/** @param {{ width: number, height: number }} size */
function drawPhoto({ width, height }) {
  const image = new ImageData(width, height);
  for (let at = 0, state = 1; at < width * height; at++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const grain = (state / 2 ** 32) * 20;
    image.data[4 * at] = (200 * (at % width)) / width + grain;
    image.data[4 * at + 1] = (200 * at) / (width * height) + grain;
    image.data[4 * at + 2] = 120 + grain;
    image.data[4 * at + 3] = 255;
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.92);
}
