import { claim, isChord } from "./keys.js";

/**
 * Lets the arrow keys, Home and End move the focus among a group's buttons, and returns its new
 * holder. Up and down are used only in a grid, which has `columns`.
 */
export function moveFocus(event: KeyboardEvent, columns?: number): HTMLElement | undefined {
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const places: Record<string, number> = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ...(columns && { ArrowUp: at - columns, ArrowDown: at + columns }),
    Home: 0,
    End: -1,
  };
  const place = places[event.key];
  if (place === undefined || isChord(event)) return undefined;
  claim(event);
  const next = buttons.at(place % buttons.length);
  next?.focus();
  return next;
}
