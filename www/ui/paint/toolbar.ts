import { html, type TemplateResult } from "lit";
import { iconButton, slider, type Slider } from "../controls.js";
import { percent } from "../format.js";
import { icon } from "../icons.js";
import type { Store } from "../store.js";
import { TOOLS, TOOL_NAMES, type ToolName, type ToolSettings } from "./tools.js";

type Setting = Pick<Slider, "label" | "min" | "max" | "step"> & { text: (value: number) => string };

function shadeName(shade: number): string {
  if (shade === 0) return "black";
  return shade === 255 ? "white" : String(shade);
}

const SETTINGS: Record<keyof ToolSettings, Setting> = {
  size: { label: "Size", min: 0.04, max: 0.6, step: 0.01, text: percent },
  shade: { label: "Shade", min: 0, max: 255, step: 5, text: shadeName },
  amount: { label: "Amount", min: 0.1, max: 1, step: 0.05, text: percent },
};

function toolButton(store: Store, tool: ToolName): TemplateResult {
  return html`<button
    class="tool"
    aria-pressed=${store.state.tool === tool}
    @click=${() => store.update({ tool })}
  >
    ${icon(tool)}<span>${TOOLS[tool].label}</span>
  </button>`;
}

function settingSlider(store: Store, name: keyof ToolSettings): TemplateResult {
  const { toolSettings } = store.state;
  return slider({
    ...SETTINGS[name],
    value: toolSettings[name],
    text: SETTINGS[name].text(toolSettings[name]),
    set: (value) => store.update({ toolSettings: { ...toolSettings, [name]: value } }),
  });
}

export function toolbar(store: Store): TemplateResult {
  const { tool, marks } = store.state;
  return html`<section class="toolbar" aria-label="Painting">
    <div class="tools" role="group" aria-label="Tool">
      ${TOOL_NAMES.map((name) => toolButton(store, name))}
    </div>
    <div class="tool-settings">
      ${TOOLS[tool].settings.map((name) => settingSlider(store, name))}
    </div>
    <div class="history">
      ${iconButton("undo", "Undo", () => store.undo(), store.canUndo)}
      ${iconButton("redo", "Redo", () => store.redo(), store.canRedo)}
      ${iconButton("clear", "Clear", () => store.clearMarks(), marks.length > 0)}
    </div>
  </section>`;
}
