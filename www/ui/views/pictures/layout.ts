/** Asks how the values in a .mat or .npz make pictures, by showing one in each way. */
import { html, type TemplateResult } from "lit";
import type { FullLayout, Picture } from "../../../api/core.js";
import type { Source } from "../../core/pictures/draft.js";
import { loaded } from "../../core/pictures/file-worker.js";
import { button } from "../../widgets/controls.js";
import { brightened } from "../../widgets/picture.js";
import type { Flow, Screen } from "./screen.js";

const PREVIEW_SIDE = 112;
const ORDERS = { rows: "by rows, as in NumPy", columns: "by columns, as in MATLAB" };

export class LayoutScreen implements Screen {
  readonly title = "Which one looks right?";
  private readonly previews = new Map<FullLayout, Picture>();

  /** `all` are read once there is an answer. */
  constructor(
    private readonly flow: Flow,
    private readonly source: Source,
    private readonly all = [source],
  ) {
    flow.attempt(this.preview());
  }

  body(): TemplateResult {
    const { flow, source, all } = this;
    const choice = (layout: FullLayout): TemplateResult => {
      const [preview, { width, height, order }] = [this.previews.get(layout), layout];
      const choose = (): void =>
        flow.read(all.map((it) => (it === source ? { ...it, layout } : it)));
      return html`<button class="button" @click=${choose}>
        ${preview && brightened(preview, "The first picture")}
        <b>${width} wide, ${height} high</b> <span class="note">${ORDERS[order]}</span>
      </button>`;
    };
    return html`<p>This is the first picture in <b>${source.path}</b>, read in each likely way.</p>
      <div class="layouts">${source.layouts?.choices.map(choice)}</div>`;
  }

  footer(): TemplateResult {
    return button("Cancel", () => this.flow.home());
  }

  private async preview(): Promise<void> {
    const { flow, source } = this;
    const first = { ...(await loaded(source)), index: 0, longestSide: PREVIEW_SIDE };
    for (const layout of source.layouts?.choices ?? []) {
      this.previews.set(layout, await flow.worker.ask("readPhoto", { ...first, layout }));
      flow.update();
    }
  }
}

/** A button for each file of arrays in the draft. */
export function layoutOffers(flow: Flow): TemplateResult[] {
  const sources = new Set(flow.pictures.draft.entries.map(({ source }) => source));
  const arrays = [...sources].filter((source): source is Source => !!source?.layouts);
  return arrays.map((source) =>
    button(`Sideways? Change the pixel order${arrays.length > 1 ? ` of ${source.path}` : ""}`, () =>
      flow.show(() => new LayoutScreen(flow, source)),
    ),
  );
}
