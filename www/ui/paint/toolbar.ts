import { html, type TemplateResult } from "lit";
import { iconButton } from "../controls.js";
import { icon } from "../icons.js";
import { sliceOf } from "../store.js";
import type { Easel } from "./easel.js";
import { toolSetting } from "./tool-settings.js";
import { TOOLS, type ToolName } from "./tools.js";
import { twoTapsSwitch } from "./two-taps.js";

function toolButton(easel: Easel, tool: ToolName): TemplateResult {
  return html`<button
    class="tool"
    aria-pressed=${easel.state.tool === tool}
    @click=${() => easel.update({ tool })}
  >
    ${icon(tool)}<span>${TOOLS[tool].label}</span>
  </button>`;
}

function clear(easel: Easel): void {
  easel.checkpoint();
  easel.update({ marks: [] });
}

export function toolbar(easel: Easel, tools: ToolName[]): TemplateResult {
  const { tool, marks } = easel.state;
  return html`<section class="toolbar" part="toolbar" aria-label="Painting">
    <div class="tools" part="tools" role="group" aria-label="Tool">
      ${tools.map((name) => toolButton(easel, name))}
    </div>
    <div class="tool-settings" part="tool-settings">
      ${TOOLS[tool].settings.map((name) => toolSetting(sliceOf(easel, "toolSettings"), name))}
    </div>
    <div class="history" part="history">
      ${twoTapsSwitch(easel)}
      ${iconButton("undo", "Undo", () => easel.history.undo(), easel.history.canUndo)}
      ${iconButton("redo", "Redo", () => easel.history.redo(), easel.history.canRedo)}
      ${iconButton("clear", "Clear", () => clear(easel), marks.length > 0)}
    </div>
  </section>`;
}
