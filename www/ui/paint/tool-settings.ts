import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { menu, slider, type Slider } from "../controls.js";
import { percent } from "../format.js";
import type { Slice } from "../store.js";
import type { Ink, ToolSettings } from "./tools.js";

type Setting = Pick<Slider, "label" | "min" | "max" | "step"> & { text: (value: number) => string };

function shadeName(shade: number): string {
  if (shade === 0) return "black";
  return shade === 255 ? "white" : String(shade);
}

const SLIDERS = {
  size: { label: "Size", min: 0.04, max: 0.6, step: 0.01, text: percent },
  letterSize: { label: "Size", min: 1 / 32, max: 1 / 4, step: 1 / 64, text: percent },
  shade: { label: "Shade", min: 0, max: 255, step: 5, text: shadeName },
  amount: { label: "Amount", min: 0.1, max: 1, step: 0.05, text: percent },
} satisfies Record<string, Setting>;

const INKS: Record<Ink, string> = { random: "Any grey", white: "White", black: "Black" };

function textField(settings: Slice<ToolSettings>): TemplateResult {
  const type = ({ target }: Event): void =>
    settings.update({ text: (target as HTMLInputElement).value }, "moving");
  return html`<input
    type="text"
    aria-label="Your text"
    placeholder="Type here"
    maxlength="1000"
    spellcheck="false"
    .value=${live(settings.state.text)}
    @input=${type}
  />`;
}

export function toolSetting(
  settings: Slice<ToolSettings>,
  name: keyof ToolSettings,
): TemplateResult {
  if (name === "text") return textField(settings);
  if (name === "ink") {
    return menu("Ink", Object.entries(INKS), settings.state.ink, (ink) =>
      settings.update({ ink: ink as Ink }),
    );
  }
  const value = settings.state[name];
  return slider({
    ...SLIDERS[name],
    value,
    text: SLIDERS[name].text(value),
    set: (value) => settings.update({ [name]: value }),
  });
}
