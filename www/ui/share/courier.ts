import { html, nothing, type TemplateResult } from "lit";
import { download } from "../download.js";
import { reasonOf } from "../pictures/words.js";
import { BY_HAND, copyField } from "./copy-field.js";

const IMAGE_BY_HAND =
  "This page may not use the clipboard. Drag the figure, or use its context menu.";

/** Hands things to the user as files or on the clipboard, and says how that went. */
export class Courier {
  private notice = "";
  private failed = false;
  private refused?: { name: string; text: string };

  /** `changed` is told whether a field has appeared that the user must copy from. */
  constructor(private readonly changed: (byHand: boolean) => void) {}

  render(): TemplateResult {
    const { notice, failed, refused } = this;
    return html`<div class="foot stack ${notice ? "" : "silent"}">
      <p role="status" class=${failed ? "warning" : ""}>${notice}</p>
      ${refused ? copyField(`${refused.name}, to copy`, refused.text) : nothing}
    </div>`;
  }

  /** Resolves with whether the browser was given the file. A sandbox drops it without a word. */
  save(fileName: string, making: Promise<Blob>): Promise<boolean> {
    return this.attempt(async () => {
      download(await making, fileName);
      this.say(`Sent ${fileName} to your downloads. If this site blocks them, copy it instead.`);
      return true;
    });
  }

  copyText(name: string, making: string | Promise<string>): Promise<boolean> {
    const blob = Promise.resolve(making).then((text) => new Blob([text], { type: "text/plain" }));
    return this.attempt(async () => {
      if (await this.copy(name, "text/plain", blob)) return true;
      this.say(BY_HAND, true, { name, text: await making });
      return false;
    });
  }

  copyImage(name: string, making: Promise<Blob>): Promise<boolean> {
    return this.attempt(async () => {
      if (await this.copy(name, "image/png", making)) return true;
      this.say(IMAGE_BY_HAND, true);
      return false;
    });
  }

  /** Safari takes a promise during the press, but nothing after it. */
  private async copy(name: string, type: string, making: Promise<Blob>): Promise<boolean> {
    try {
      await navigator.clipboard.write([new ClipboardItem({ [type]: making })]);
    } catch {
      await making;
      return false;
    }
    this.say(`${name} copied.`);
    return true;
  }

  private async attempt(work: () => Promise<boolean>): Promise<boolean> {
    this.say("Getting it ready…");
    try {
      return await work();
    } catch (error) {
      this.say(`That did not work. ${reasonOf(error)}`, true);
      return false;
    }
  }

  private say(notice: string, failed = false, refused?: Courier["refused"]): void {
    [this.notice, this.failed, this.refused] = [notice, failed, refused];
    this.changed(!!refused);
  }
}
