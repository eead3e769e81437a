/** Which keys are the lab's. A slide deck around it acts on every key that reaches the document. */

const ACTIVATING = /^( |Enter)$/;
const STEPPING = /^(Arrow.+|Home|End|PageUp|PageDown)$/;
const TYPING = /^(.|Arrow.+|Home|End|Enter|Backspace|Delete)$/u;

/** The keys that the browser itself acts on in each kind of control. The first match counts. */
const NATIVE_KEYS: [selector: string, keys: RegExp][] = [
  ["dialog[open], dialog[open] *", /./],
  ['input[type="range"]', STEPPING],
  ['input[type="checkbox"]', /^ $/],
  ['input[type="radio"]', /^( |Arrow.+)$/],
  ["select", /^(.|Arrow.+|Home|End|PageUp|PageDown|Enter)$/u],
  ["input, textarea", TYPING],
  ["button, summary", ACTIVATING],
  ["a[href]", /^Enter$/],
  [".figures", /^Arrow(Left|Right)$/],
];

export function isChord({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}

/** For a key that the lab has acted on. */
export function claim(event: KeyboardEvent): void {
  event.stopPropagation();
  event.preventDefault();
}

/** Keeps from the host a key that the focused control is about to act on. */
export function keepNativeKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  const keys = NATIVE_KEYS.find(([selector]) => target.matches(selector))?.[1];
  // In a text field, chords move by words, select and paste.
  if (isChord(event) && keys !== TYPING) return;
  if (keys?.test(event.key)) event.stopPropagation();
}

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
