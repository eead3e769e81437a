import type { Store } from "../store.js";
import type { PicturesPanel } from "./panel.js";

/** Hands the panel what is dropped or pasted on the lab, unless its button is hidden. */
export function listenForPictures(
  lab: HTMLElement,
  store: Store,
  panel: PicturesPanel,
  signal: AbortSignal,
): void {
  // On the standalone page, a drop beside the lab would leave the page for the file.
  const target = lab.hasAttribute("standalone") ? document.documentElement : lab;
  const isWelcome = (): boolean =>
    !store.state.hide.some((name) => name === "pictures" || name === "header");
  for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
    target.addEventListener(type, (event) => isWelcome() && panel.onDrag(event), { signal });
  }
  target.addEventListener("paste", (event) => isWelcome() && panel.onPaste(event), { signal });
}
