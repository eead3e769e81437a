import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { TOOLS, type Ink, type ToolName, type ToolSettings } from "../../core/state/tools.js";
import { percent } from "../../core/words.js";
import { iconButton, menu, onValue, slider } from "../controls.js";
import { icon } from "../icons.js";
import type { MarkEditor } from "./editor.js";

function shadeName(shade: number): string {
  return { 0: "black", 255: "white" }[shade] ?? String(shade);
}

const SLIDERS = {
  size: { label: "Size", min: 0.04, max: 0.6, step: 0.01, inWords: percent },
  letterSize: { label: "Size", min: 1 / 32, max: 1 / 4, step: 1 / 64, inWords: percent },
  shade: { label: "Shade", min: 0, max: 255, step: 5, inWords: shadeName },
  amount: { label: "Amount", min: 0.1, max: 1, step: 0.05, inWords: percent },
};

const INKS: Record<Ink, string> = { random: "Any grey", white: "White", black: "Black" };

function toolSetting(editor: MarkEditor, name: keyof ToolSettings): TemplateResult {
  const settings = editor.slice.state.toolSettings;
  const set = (value: string | number): void => editor.adjustTool({ [name]: value });
  if (name === "ink") return menu("Ink", Object.entries(INKS), settings.ink, set);
  if (name !== "text") return slider({ ...SLIDERS[name], value: settings[name], set });
  return html`<input
    type="text"
    aria-label="Your text"
    placeholder="Type here"
    maxlength="1000"
    spellcheck="false"
    .value=${live(settings.text)}
    @input=${onValue(set)}
  />`;
}

export function twoTapsSwitch(editor: MarkEditor): TemplateResult {
  const toggle = (): void => {
    editor.usesTwoTaps = !editor.usesTwoTaps;
    editor.slice.update({});
  };
  return html`<button
    class="icon-button"
    aria-label="Two taps for a drag"
    title="Two taps for a drag: one starts a mark, the next ends it"
    aria-pressed=${editor.usesTwoTaps}
    @click=${toggle}
  >
    ${icon("taps")}
  </button>`;
}

export function toolbar(editor: MarkEditor, tools: ToolName[]): TemplateResult {
  const { slice, history } = editor;
  const toolButton = (tool: ToolName): TemplateResult =>
    html`<button
      class="tool"
      aria-pressed=${slice.state.tool === tool}
      @click=${() => slice.update({ tool })}
    >
      ${icon(tool)}<span>${TOOLS[tool].label}</span>
    </button>`;
  return html`<section class="toolbar" part="toolbar" aria-label="Painting">
    <div class="tools" part="tools" role="group" aria-label="Tool">${tools.map(toolButton)}</div>
    <div class="tool-settings" part="tool-settings">
      ${TOOLS[slice.state.tool].settings.map((name) => toolSetting(editor, name))}
    </div>
    <div class="history" part="history">
      ${twoTapsSwitch(editor)} ${iconButton("undo", "Undo", () => history.undo(), history.canUndo)}
      ${iconButton("redo", "Redo", () => history.redo(), history.canRedo)}
      ${iconButton("clear", "Clear", () => editor.clear(), slice.state.marks.length > 0)}
    </div>
  </section>`;
}
