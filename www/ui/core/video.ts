/** Reading a video file's frames, out of sight. */
import { resize, stack, type Picture, type PictureInput } from "../../api/core.js";
import { frameOf } from "./camera.js";

/** Robust PCA splits this many frames of this area in a second or two. */
const [MOST_FRAMES, MOST_PIXELS] = [120, 160 * 120];
const MOST_RATE = 15;
/** Where seeking is slow, the frames in between are left out once reading has taken this long. */
const PATIENCE_MS = 1200;

/** Pictures of one size, as a matrix's columns. */
export interface Frames {
  matrix: Picture;
  width: number;
  height: number;
  /** At which to play them, in frames a second. */
  rate: number;
}

export function toFrames(pictures: PictureInput[], rate: number): Frames {
  const { width = 0, height = 0 } = pictures[0] ?? {};
  return { matrix: stack(pictures), width, height, rate };
}

/** One column of a matrix, in the shape of these frames. */
export function frameAt({ width, height }: Frames, matrix: Picture, at: number): Picture {
  const data = new Float32Array(width * height);
  for (let pixel = 0; pixel < data.length; pixel++)
    data[pixel] = matrix.data[pixel * matrix.width + at] ?? NaN;
  return { width, height, data };
}

export function cannotPlay({ name }: File): string {
  return `This browser cannot play ${name}. Save it as MP4 (H.264) or WebM.`;
}

export function hasNoPicture({ name }: File): string {
  return `${name} has no picture that this browser can play.`;
}

type Look = (share: number) => Promise<PictureInput>;

/** `look` gives the frame at a share of the way through. */
async function watching<Result>(
  file: File,
  use: (look: Look, seconds: number) => Promise<Result>,
): Promise<Result> {
  const video = Object.assign(document.createElement("video"), { muted: true, preload: "auto" });
  const after = (event: "onloadeddata" | "onseeked", change: object): Promise<unknown> =>
    new Promise((resolve, reject) => {
      video[event] = resolve;
      video.onerror = () => reject(new Error(cannotPlay(file)));
      Object.assign(video, change);
    });
  try {
    await after("onloadeddata", { src: URL.createObjectURL(file) });
    if (!video.videoWidth) throw new Error(hasNoPicture(file));
    // A browser's own recording tells its length only at its end.
    if (video.duration === Infinity) await after("onseeked", { currentTime: 1e9 });
    const seconds = Number.isFinite(video.duration) ? video.duration : video.currentTime;
    return await use(async (share) => {
      await after("onseeked", { currentTime: share * seconds });
      return frameOf(video, MOST_PIXELS);
    }, seconds);
  } finally {
    URL.revokeObjectURL(video.src);
    video.removeAttribute("src");
    video.load();
  }
}

/** A frame from the start, and one from the middle. */
export function glimpses(file: File): Promise<PictureInput[]> {
  return watching(file, async (look) => [await look(0.01), await look(0.5)]);
}

/** Small frames, spread evenly over the whole clip. `isWanted` is told how many are read so far. */
export function readFrames(file: File, isWanted: (count: number) => boolean): Promise<Frames> {
  return watching(file, async (look, seconds) => {
    const count = Math.min(Math.round(seconds * MOST_RATE), MOST_FRAMES);
    if (count < 2) throw new Error(`${file.name} is too short for anything to move in it.`);
    const [found, deadline] = [new Map<number, Picture>(), performance.now() + PATIENCE_MS];
    for (const stride of [4, 2, 1]) {
      if (performance.now() > deadline && found.size > 1) break;
      for (let at = 0; at < count; at += stride) {
        if (found.has(at)) continue;
        if (!isWanted(found.size)) throw new Error("Reading was cancelled.");
        const frame = await look((at + 0.5) / count);
        found.set(at, resize(frame, frame.width, frame.height));
      }
    }
    const inOrder = [...found].sort(([a], [b]) => a - b).map(([, frame]) => frame);
    return toFrames(inOrder, Math.min(Math.max(found.size / seconds, 6), MOST_RATE));
  });
}
