import type { PictureInput } from "../../../api/core.js";
import { frameOf, startCamera, stopCamera } from "../../core/camera.js";
import { cannotPlay, hasNoPicture } from "../../core/video.js";
import { reasonOf } from "../../core/words.js";

/** Enough for a face across a room, and quick to copy. */
const MOST_PIXELS = 640 * 480;

/** The camera or a video file, playing. Its frames are dropped, never queued. */
export class Feed {
  readonly video = Object.assign(document.createElement("video"), {
    muted: true,
    playsInline: true,
    loop: true,
  });
  cameras: MediaDeviceInfo[] = [];
  private stream?: MediaStream;
  private isStopped = false;
  private isReading = false;
  private unreadTime?: number;

  /**
   * `source` is a file, or a camera's id, or nothing for the usual camera. The next frame is read
   * once `take` has settled.
   */
  constructor(
    readonly source: File | string | undefined,
    private readonly take: (frame: PictureInput, time: number) => Promise<void>,
    private readonly fail: (reason: string) => void,
  ) {
    this.video.setAttribute("aria-hidden", "true");
    this.open().catch((error: unknown) => this.end(reasonOf(error)));
  }

  /** The camera that is on. */
  get settings(): MediaTrackSettings | undefined {
    return this.stream?.getVideoTracks()[0]?.getSettings();
  }

  /** Only the preview is. The frames are as the camera sends them, as a photo would be. */
  get isMirrored(): boolean {
    return !!this.settings && this.settings.facingMode !== "environment";
  }

  stop(): void {
    this.isStopped = true;
    stopCamera(this.stream);
    URL.revokeObjectURL(this.video.src);
    this.video.removeAttribute("src");
    this.video.srcObject = null;
  }

  private async open(): Promise<void> {
    const { source, video } = this;
    if (source instanceof File) {
      video.onerror = () => this.end(cannotPlay(source));
      video.onloadedmetadata = () => video.videoWidth || this.end(hasNoPicture(source));
      video.src = URL.createObjectURL(source);
    } else {
      this.stream = await startCamera(source);
      if (this.isStopped) return this.stop();
      const [track] = this.stream.getVideoTracks();
      track?.addEventListener("ended", () => this.end("The camera stopped. Was it unplugged?"));
      video.srcObject = this.stream;
      // They have names only once one has been allowed.
      const devices = await navigator.mediaDevices.enumerateDevices();
      this.cameras = devices.filter(({ kind }) => kind === "videoinput");
    }
    video.autoplay = true;
    video.requestVideoFrameCallback(this.notice);
    // A file that cannot be played has been reported by then.
    await video.play().catch(() => undefined);
  }

  private readonly notice: VideoFrameRequestCallback = (_, { mediaTime }) => {
    if (this.isStopped) return;
    this.video.requestVideoFrameCallback(this.notice);
    this.unreadTime = mediaTime;
    if (!this.isReading) this.read().catch((error: unknown) => this.end(reasonOf(error)));
  };

  /** A frame that came during the last one's work is read at once, if it is still on show. */
  private async read(): Promise<void> {
    this.isReading = true;
    for (let time; !this.isStopped && (time = this.unreadTime) !== undefined;) {
      this.unreadTime = undefined;
      const frame = await frameOf(this.video, MOST_PIXELS);
      if (!this.isStopped) await this.take(frame, time);
    }
    this.isReading = false;
  }

  private end(reason: string): void {
    if (!this.isStopped) this.fail(reason);
  }
}
