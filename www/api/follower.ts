import type * as native from "#wasm";
import { checkPicture } from "./checks.js";
import { Handle } from "./handle.js";
import type { Aligned, PictureInput } from "./types.js";

/** Follows one face from frame to frame. `gallery.follow()` makes it, and it outlives the gallery. */
export class Follower {
  readonly #handle: Handle<native.Follower>;

  /** @internal */
  constructor(follower: native.Follower) {
    this.#handle = new Handle(follower, "follower");
  }

  /** The face in the gallery's framing and size, or `undefined` if nobody is there. */
  next(frame: PictureInput): Aligned | undefined {
    checkPicture(frame, "frame");
    return this.#handle.get().next(frame);
  }

  dispose(): void {
    this.#handle.dispose();
  }
}
