/** The camera itself. */
const REFUSALS: Record<string, string> = {
  NotAllowedError:
    "This page may not use the camera. Allow it in the browser’s site settings, or choose files instead.",
  NotFoundError: "No camera was found. Connect one, or choose files instead.",
  NotReadableError: "The camera would not start. Another program may be using it.",
};

export async function startCamera(): Promise<MediaStream> {
  if (!isSecureContext) {
    throw new Error("The camera works only on an https page, on localhost or from a file.");
  }
  if (typeof VideoFrame === "undefined") {
    throw new Error("This browser is too old to take shots. Update it, or choose files instead.");
  }
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { facingMode: "user" } });
  } catch (cause) {
    const { name, message } = cause as Error;
    throw new Error(REFUSALS[name] ?? `The camera would not start: ${message}`, { cause });
  }
}

export function stopCamera(stream: MediaStream | undefined): void {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

/** The present frame as a PPM file. No canvas is read, as some browsers add noise to that. */
export async function takeShot(video: HTMLVideoElement, name: string): Promise<File> {
  // By way of a bitmap, a frame is upright and has four bytes a pixel, whatever the camera sends.
  const bitmap = await createImageBitmap(video);
  const { width, height } = bitmap;
  const frame = new VideoFrame(bitmap, { timestamp: 0 });
  try {
    const pixels = new Uint8Array(frame.allocationSize());
    await frame.copyTo(pixels);
    const channels = frame.format?.startsWith("BGR") ? [2, 1, 0] : [0, 1, 2];
    const colours = new Uint8Array(width * height * 3);
    for (let at = 0; at < colours.length; at++) {
      colours[at] = pixels[4 * Math.floor(at / 3) + channels[at % 3]];
    }
    return new File([`P6 ${width} ${height} 255\n`, colours], name);
  } finally {
    frame.close();
    bitmap.close();
  }
}
