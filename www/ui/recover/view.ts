import { html, nothing, type TemplateResult } from "lit";
import { percent } from "../format.js";
import { handleHistoryKey } from "../paint/shortcuts.js";
import { PaintSurface } from "../paint/surface.js";
import { toolbar } from "../paint/toolbar.js";
import { PICTURE_TOOLS, TOOLS } from "../paint/tools.js";
import { caption } from "../picture/caption.js";
import { sliceOf, type Pace } from "../store.js";
import type { Exhibit } from "../share/exhibit.js";
import type { View, ViewContext } from "../view.js";
import { announcement } from "./announcement.js";
import { recoveryExhibit } from "./exhibit.js";
import { groupings } from "./groups.js";
import { methodPanel, settingsPanel } from "./method-panel.js";
import { Recoverer } from "./recoverer.js";
import { sceneBar } from "./scene-bar.js";
import { SceneEasel } from "./scene-easel.js";
import { spectra } from "./spectra.js";
import { leftoverWords, methodCards, separationOf, splitEquation } from "./split.js";
import type { SceneName } from "./state.js";

interface Studio {
  easel: SceneEasel;
  surface: PaintSurface;
}

export class RecoverView implements View {
  private readonly recoverer: Recoverer;
  private readonly studios: Partial<Record<SceneName, Studio>> = {};

  constructor(context: ViewContext) {
    this.recoverer = new Recoverer(context);
  }

  render(): TemplateResult {
    const { recoverer } = this;
    const { scene } = recoverer.choices.state;
    const { width, height } = recoverer.painting.picture;
    const crowd = scene === "clusters";
    const leftover = leftoverWords(separationOf(recoverer, recoverer.method));
    return html`<div
      class="view recover ${recoverer.stale ? "stale" : ""}"
      .style=${`--picture-shape: ${width} / ${height}`}
    >
      ${announcement(recoverer, this.studio.surface.dragging)} ${sceneBar(recoverer)}
      <div class="stage card ${crowd ? "crowd" : ""}">
        ${crowd ? this.crowd() : this.split()} ${toolbar(this.studio.easel, PICTURE_TOOLS)}
        ${methodPanel(recoverer)}
      </div>
      ${leftover ? html`<p class="leftover card">${leftover}</p>` : nothing}
      ${crowd ? nothing : methodCards(recoverer)} ${settingsPanel(recoverer)}
    </div>`;
  }

  exhibit(): Exhibit {
    return recoveryExhibit(this.recoverer);
  }

  follow(pace: Pace): void {
    this.recoverer.follow(pace);
  }

  onKey(event: KeyboardEvent): void {
    const { easel, surface } = this.studio;
    if (!surface.dragging) handleHistoryKey(event, easel);
  }

  dispose(): void {
    this.recoverer.dispose();
  }

  private get studio(): Studio {
    const { choices } = this.recoverer;
    const { scene } = choices.state;
    if (this.studios[scene]) return this.studios[scene];
    const easel = new SceneEasel(sliceOf(sliceOf(choices, "paint"), scene));
    return (this.studios[scene] = { easel, surface: new PaintSurface(easel) });
  }

  private split(): TemplateResult {
    const { recoverer } = this;
    const covered = `${percent(recoverer.painting.covered)} covered`;
    return html`${splitEquation(recoverer, this.paintable("Damaged", covered))}
    ${spectra(recoverer.separating?.found, separationOf(recoverer, recoverer.method))}`;
  }

  private crowd(): TemplateResult {
    return html`<div class="equation">${this.paintable("Who is who?", "one person a row")}</div>
      <div class="groupings">${groupings(this.recoverer)}</div>`;
  }

  private paintable(title: string, aside: string): TemplateResult {
    const { easel, surface } = this.studio;
    return html`<figure class="probe">
      ${caption(title, "D", aside)}
      ${surface.render(this.recoverer.painting.picture, `${title}, ${aside}. Paint here.`)}
      <p class="hint">${TOOLS[easel.state.tool].hint}</p>
    </figure>`;
  }
}
