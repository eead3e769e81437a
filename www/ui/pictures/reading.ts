import { html, type TemplateResult } from "lit";
import { button } from "../dialog-controls.js";
import { addBatch, readBatch } from "./batch.js";
import type { Source } from "./draft.js";
import { skippedList } from "./parts.js";
import type { Flow, Screen } from "./screen.js";
import { SingleScreen } from "./single.js";
import { counted, reasonOf } from "./words.js";

/** Reads files, with progress. The draft changes only once they have all been read. */
export class ReadingScreen implements Screen {
  readonly title = "Reading your pictures";
  private share = 0;
  private pictures = 0;
  private left = false;

  constructor(
    private readonly flow: Flow,
    sources: Source[] | Promise<Source[]>,
  ) {
    this.read(sources).catch((error: unknown) => {
      if (!this.left) flow.home(`${reasonOf(error)} Nothing has changed.`);
    });
  }

  body(): TemplateResult {
    return html`<div class="reading">
      <progress aria-label="Progress" .value=${this.share}></progress>
      <p class="note">${counted(this.pictures, "picture")} so far</p>
      ${button("Cancel", () => this.flow.home())}
    </div>`;
  }

  dispose(): void {
    this.left = true;
  }

  private async read(sources: Source[] | Promise<Source[]>): Promise<void> {
    const { flow } = this;
    const { desk, room } = flow;
    const batch = await readBatch(room, await sources, (share, pictures) => {
      [this.share, this.pictures] = [share, pictures];
      flow.update();
    });
    if (this.left) return;
    const { entries, skipped, saved } = batch;
    const [first] = entries;
    if (!first) {
      flow.home(html`No picture could be read. Nothing has changed. ${skippedList(skipped, true)}`);
    } else if (entries.length === 1 && skipped.length === 0 && !saved) {
      flow.show(() => new SingleScreen(flow, first));
    } else {
      const isAllSaved = saved && desk.draft.entries.length === 0;
      desk.edit(addBatch(desk.draft, batch, desk.builtIn));
      if (isAllSaved) desk.markSaved(desk.draft);
      flow.home();
    }
  }
}
