import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openFile, resize } from "occlusion-lab";

/** The man is uncovered for this many frames at the start of the clip. */
const UNCOVERED = 70;

/**
 * FaceOcc2 as a film for Chromium's fake camera. It first runs to and fro over its uncovered start.
 * @param {string} folder The data sets'.
 * @param {[width: number, height: number]} size
 * @param {number} frames
 */
export function faceOcc2(folder, [width, height], frames) {
  const zip = openFile("clip.zip", readFileSync(join(folder, "clips/faceocc2.zip")));
  const all = Array.from({ length: frames }, (_, index) => {
    const { data } = resize(zip.read(index, { longestSide: 320 }).image, width, height);
    const luma = Uint8Array.from(data, (level) => 16 + (level * 219) / 255);
    return Buffer.concat([Buffer.from("FRAME\n"), luma, Buffer.alloc(luma.length / 2, 128)]);
  });
  zip.dispose();
  const start = all.slice(0, UNCOVERED);
  const header = Buffer.from(`YUV4MPEG2 W${width} H${height} F30:1 Ip A1:1 C420jpeg\n`);
  return Buffer.concat([header, ...start, ...start.toReversed(), ...all]);
}

/** @param {string} film */
export const fakeCamera = (film) => [
  "--use-fake-ui-for-media-stream",
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${film}`,
];
