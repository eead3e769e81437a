import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { reasonOf } from "../core/words.js";

/** Long enough for the browser to have taken the file. */
const KEEP_MS = 60_000;
/** A field would take seconds to lay out a whole file. */
const MOST_SHOWN = 50_000;
const NO_CLIPBOARD = "This page may not use the clipboard.";

export function download(contents: Blob, fileName: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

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

/** Hands things to the user as files or on the clipboard, and says how that went. */
export class Exporter {
  private notice = "";
  private failed = false;
  /** What the clipboard would not take. */
  private refused?: { name: string; text: string };
  private readonly element = createRef();

  constructor(private readonly host: ReactiveControllerHost) {}

  render(kind: string): TemplateResult {
    const { notice, failed, refused } = this;
    return html`<div class="${kind} ${notice ? "" : "silent"}" ${ref(this.element)}>
      <p role="status" class=${failed ? "warning" : ""}>${notice}</p>
      ${refused && copyField(`${refused.name}, to copy`, refused.text)}
    </div>`;
  }

  reset(): void {
    this.say("");
  }

  /** Resolves with whether the browser was given the file. A sandbox drops it without a word. */
  async save(fileName: string, making: Blob | Promise<Blob>): Promise<boolean> {
    const file = await this.made(making);
    if (!file) return false;
    download(file, fileName);
    this.say(`Sent ${fileName} to your downloads. If this site blocks them, copy it instead.`);
    return true;
  }

  async copyText(name: string, making: string | Promise<string>): Promise<void> {
    const blob = Promise.resolve(making).then((text) => new Blob([text], { type: "text/plain" }));
    if (!(await this.isRefused(name, "text/plain", blob))) return;
    this.say(`${NO_CLIPBOARD} Copy it from the field yourself.`, true, {
      name,
      text: await making,
    });
    await this.host.updateComplete;
    this.element.value?.querySelector("textarea")?.focus();
  }

  async copyImage(name: string, making: Promise<Blob>): Promise<void> {
    if (!(await this.isRefused(name, "image/png", making))) return;
    this.say(`${NO_CLIPBOARD} Drag the figure, or use its context menu.`, true);
  }

  /** Safari takes a promise during the press, but nothing after it. */
  private async isRefused(name: string, type: string, making: Promise<Blob>): Promise<boolean> {
    const made = this.made(making);
    try {
      await navigator.clipboard.write([new ClipboardItem({ [type]: making })]);
      this.say(`${name} copied.`);
      return false;
    } catch {
      return !!(await made);
    }
  }

  private async made(making: Blob | Promise<Blob>): Promise<Blob | void> {
    this.say("Getting it ready…");
    try {
      return await making;
    } catch (error) {
      this.say(`That did not work. ${reasonOf(error)}`, true);
    }
  }

  private say(notice: string, failed = false, refused?: Exporter["refused"]): void {
    [this.notice, this.failed, this.refused] = [notice, failed, refused];
    this.host.requestUpdate();
  }
}
