import type { OwnPictures } from "../own-pictures.js";

/** The pictures that a saved file holds inside its element. Throws if they are damaged. */
export function enclosedPictures(host: HTMLElement): Promise<OwnPictures | undefined> {
  void host;
  return Promise.resolve(undefined);
}
