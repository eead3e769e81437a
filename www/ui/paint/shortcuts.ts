import type { Store } from "../store.js";

/** Ctrl or ⌘ with Z, Shift+Z or Y. Every other key is left to the host page. */
export function handleHistoryKey(event: KeyboardEvent, store: Store): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  event.stopPropagation();
  if (key === "y" || event.shiftKey) store.redo();
  else store.undo();
}
