import { html, type TemplateResult } from "lit";
import { download } from "../download.js";

const NOTICE_MS = 3000;

/** Hands a table to the user, as a file or on the clipboard. */
export class CsvExport {
  private notice = "";
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly changed: () => void) {}

  render(csv: string | undefined, fileName: string): TemplateResult {
    return html`<div class="csv" part="csv">
      <button
        class="button"
        aria-disabled=${!csv}
        @click=${() => csv && downloadCsv(csv, fileName)}
      >
        Download CSV
      </button>
      <button class="button" aria-disabled=${!csv} @click=${() => csv && this.copy(csv)}>
        Copy CSV
      </button>
      <span class="note" aria-live="polite">${this.notice}</span>
    </div>`;
  }

  private async copy(csv: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(csv);
      this.say("Copied");
    } catch {
      this.say("This page may not use the clipboard. Download it instead.");
    }
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.say(""), NOTICE_MS);
  }

  private say(notice: string): void {
    this.notice = notice;
    this.changed();
  }
}

function downloadCsv(csv: string, fileName: string): void {
  download(new Blob([csv], { type: "text/csv;charset=utf-8" }), fileName);
}
