import type { PictureInput } from "../../api/core.js";

/** The camera itself. */
const REFUSALS: Record<string, string> = {
  NotAllowedError:
    "This page may not use the camera. Allow it in the browser’s site settings, or choose files instead.",
  NotFoundError: "No camera was found. Connect one, or choose files instead.",
  OverconstrainedError: "That camera is no longer there. Connect it, or choose another.",
  NotReadableError: "The camera would not start. Another program may be using it.",
};

/** Without an id, it is the one that faces the user. */
export async function startCamera(id?: string): Promise<MediaStream> {
  if (!isSecureContext) {
    throw new Error("The camera works only on an https page, on localhost or from a file.");
  }
  if (typeof VideoFrame === "undefined") {
    throw new Error("This browser is too old to take shots. Update it, or choose files instead.");
  }
  try {
    // Only an exact id is binding: a wish for the back camera may be met with the front one.
    const video = id ? { deviceId: { exact: id } } : { facingMode: "user" };
    return await navigator.mediaDevices.getUserMedia({ video });
  } catch (cause) {
    const { name, message } = cause as Error;
    throw new Error(REFUSALS[name] ?? `The camera would not start: ${message}`, { cause });
  }
}

export function stopCamera(stream: MediaStream | undefined): void {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

/** The present frame, at four bytes a pixel. No canvas is read, as some browsers add noise to that. */
export async function frameOf(
  video: HTMLVideoElement,
  mostPixels = Infinity,
): Promise<PictureInput> {
  const zoom = Math.min(Math.sqrt(mostPixels / (video.videoWidth * video.videoHeight)), 1);
  const [width = 1, height = 1] = [video.videoWidth, video.videoHeight].map((side) =>
    Math.round(side * zoom),
  );
  // By way of a bitmap, a frame is upright and in colours, whatever the camera sends.
  const bitmap = await createImageBitmap(video, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: "medium",
  });
  const frame = new VideoFrame(bitmap, { timestamp: 0 });
  try {
    const data = new Uint8ClampedArray(4 * width * height);
    await frame.copyTo(data);
    const [red, blue] = frame.format?.startsWith("BGR") ? [2, 0] : [0, 2];
    for (let at = 0; at < data.length; at += 4) {
      const level = data[at + blue];
      data[at] = data[at + red];
      data[at + 2] = level;
      data[at + 3] = 255;
    }
    return { width, height, data };
  } finally {
    frame.close();
    bitmap.close();
  }
}

/** The present frame as a PPM file. */
export async function takeShot(video: HTMLVideoElement, name: string): Promise<File> {
  const { width, height, data } = await frameOf(video);
  const colours = new Uint8Array(width * height * 3);
  for (let at = 0; at < colours.length; at++) colours[at] = data[at + Math.floor(at / 3)];
  return new File([`P6 ${width} ${height} 255\n`, colours], name);
}
