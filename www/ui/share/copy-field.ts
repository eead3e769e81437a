import { html, type TemplateResult } from "lit";

/** A field would take seconds to lay out a whole file. */
const MOST_SHOWN = 50_000;

export const BY_HAND = "This page may not use the clipboard. Copy it from the field yourself.";

/** Text to copy by hand. Of a very long one it shows the start, and a copy takes all of it. */
export function copyField(label: string, text: string): TemplateResult {
  const isCut = text.length > MOST_SHOWN;
  const copyAll = (event: ClipboardEvent): void => {
    if (!isCut) return;
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  return html`<textarea
    class="copy-field"
    readonly
    rows="2"
    aria-label=${label}
    .value=${isCut ? `${text.slice(0, 500)}… (a copy takes all of it)` : text}
    @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
    @copy=${copyAll}
  ></textarea>`;
}
