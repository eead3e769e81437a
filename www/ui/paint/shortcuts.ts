import { claim } from "../keys.js";
import type { Easel } from "./easel.js";

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement && target.type === "text";
}

/** Ctrl or ⌘ with Z, Shift+Z or Y. Every other key is left to the host page. */
export function handleHistoryKey(event: KeyboardEvent, easel: Easel): void {
  if (isTyping(event)) return;
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  claim(event);
  if (key === "y" || event.shiftKey) easel.history.redo();
  else easel.history.undo();
}
