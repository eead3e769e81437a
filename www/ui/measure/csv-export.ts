import { html, nothing, type TemplateResult } from "lit";
import { download } from "../download.js";
import { BY_HAND, copyField } from "../share/copy-field.js";

const NOTICE_MS = 3000;

/** Hands a table to the user, as a file or on the clipboard. */
export class CsvExport {
  private notice = "";
  /** As it was when asked for: a field that followed the run would keep losing its selection. */
  private refused?: string;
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
      ${this.refused && csv ? copyField("The table as CSV", this.refused) : nothing}
    </div>`;
  }

  private async copy(csv: string): Promise<void> {
    clearTimeout(this.timer);
    try {
      await navigator.clipboard.writeText(csv);
      this.say("Copied");
      this.timer = setTimeout(() => this.say(""), NOTICE_MS);
    } catch {
      this.refused = csv;
      this.say(BY_HAND);
    }
  }

  private say(notice: string): void {
    this.notice = notice;
    this.changed();
  }
}

function downloadCsv(csv: string, fileName: string): void {
  download(new Blob([csv], { type: "text/csv;charset=utf-8" }), fileName);
}
