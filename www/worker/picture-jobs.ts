/** Reading, aligning and saving the user's pictures. */
import type { Job } from "./jobs.js";
import type { RequestOf } from "./protocol.js";
import type { Workspace } from "./workspace.js";

export interface PictureChannels {
  size: { request: null; reply: { size: number } };
}

function* size(_: RequestOf<"size">, { gallery }: Workspace): Job<"size"> {
  yield { size: gallery.size };
}

export const PICTURE_JOBS = { size };
