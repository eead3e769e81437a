import { html, nothing, type TemplateResult } from "lit";
import type { Lamp, Picture, Point } from "../../../api/core.js";
import { GREY } from "../../core/palettes.js";
import { lampAt, lampInWords, placeOf } from "../../core/state/lamp.js";
import { TOOLS } from "../../core/state/tools.js";
import { icon } from "../icons.js";
import { claim, isChord } from "../keys.js";
import { draw } from "../picture.js";
import { nudged, pointOf, whereabouts } from "../pointing.js";
import { MarkEditor } from "./editor.js";

const STEP = { fine: 0.02, coarse: 0.1 };
const INSTRUCTIONS =
  "Arrows move, further with Shift. Space starts and ends a mark. Escape cancels it.";

const LAMP_INSTRUCTIONS = "Arrows move the lamp, further with Shift.";

let surfaces = 0;

function sun(lamp: Lamp): TemplateResult {
  const [x, y] = placeOf(lamp);
  return html`<span class="sun" .style=${`left: ${100 * x}%; top: ${100 * y}%`}
    >${icon("lamp")}</span
  >`;
}

/** A mark editor that the keyboard, or one pointer at a time, leads over a canvas. */
export class PaintSurface extends MarkEditor {
  private readonly id = `surface-${++surfaces}`;
  /** The pointer that is being dragged. */
  private pointerId?: number;

  /** Where the light is, while it is the tool in hand. */
  private lamp?: Lamp;

  /** `ownLamp` is the picture's, until the user moves it. */
  render(picture: Picture, label: string, ownLamp?: Lamp): TemplateResult {
    const { id } = this;
    const { tool, toolSettings, lamp } = this.slice.state;
    this.lamp = tool === "lamp" ? (lamp ?? ownLamp) : undefined;
    const ring = html`<span class="ring" .style=${`width: ${toolSettings.size * 100}%`}></span>`;
    // As an application, it gets the arrow keys that a screen reader would keep for itself.
    return html`<div
      class="surface"
      role="application"
      aria-label="Paint surface"
      aria-describedby="${id}-picture ${id}-keys"
      tabindex="0"
      ?data-down=${this.isDown}
      @pointerdown=${this.onPress}
      @pointermove=${this.onMove}
      @pointerup=${this.onRelease}
      @pointercancel=${this.onRelease}
      @lostpointercapture=${this.onRelease}
      @keydown=${this.onKey}
      @focus=${this.showKeys}
      @blur=${this.onBlur}
    >
      <div class="clip">
        <canvas
          id="${id}-picture"
          class="picture"
          part="canvas"
          role="img"
          aria-label="${label}. Paint here."
          ${draw(picture, GREY)}
        ></canvas>
        ${TOOLS[tool].settings.includes("size") ? ring : nothing}
      </div>
      ${this.lamp ? sun(this.lamp) : html`<span class="crosshair"></span>`}
      <p class="paint-keys" id="${id}-keys">
        <b aria-live="polite"></b> ${this.lamp ? LAMP_INSTRUCTIONS : INSTRUCTIONS}
      </p>
    </div>`;
  }

  private readonly onPress = (event: PointerEvent): void => {
    if (this.pointerId !== undefined || event.button !== 0) return;
    const surface = event.currentTarget as HTMLElement;
    this.pointerId = event.pointerId;
    surface.setPointerCapture(event.pointerId);
    surface.focus({ preventScroll: true });
    this.onMove(event);
    this.toggle();
  };

  private readonly onMove = (event: PointerEvent): void => {
    const isLeading = (this.pointerId ?? event.pointerId) === event.pointerId;
    // A hovering pointer is no part of a mark that a key or a first tap began.
    if (!isLeading || (this.isDown && this.pointerId === undefined)) return;
    this.moveTo(pointOf(event));
    this.placeCursor(event.currentTarget as HTMLElement, false);
  };

  private readonly onRelease = (event: PointerEvent): void => {
    if (this.pointerId !== event.pointerId) return;
    this.pointerId = undefined;
    if (!this.usesTwoTaps) this.lift();
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    if (isChord(event)) return;
    const moved = nudged(this.lamp ? placeOf(this.lamp) : this.at, event, STEP);
    if (moved && this.lamp) this.moveLamp(moved);
    else if (this.lamp) return;
    else if (moved) this.moveTo(moved);
    else if (event.key === "Escape" && this.isDown) this.abandon();
    else if (event.key !== " " && event.key !== "Enter") return;
    else if (!event.repeat) this.toggle();
    claim(event);
    this.showKeys(event);
  };

  private readonly onBlur = (event: FocusEvent): void => {
    this.placeCursor(event.currentTarget as HTMLElement, false);
    if (this.pointerId === undefined) this.lift();
  };

  private readonly showKeys = (event: Event): void => {
    if (this.pointerId !== undefined) return;
    const surface = event.currentTarget as HTMLElement;
    this.placeCursor(surface, true);
    const words = this.lamp
      ? `Lamp at ${lampInWords(this.lamp)}.`
      : `${this.isDown ? "Painting" : "Cursor"} at ${whereabouts(this.at)}.`;
    surface.querySelector("[aria-live]")?.replaceChildren(words);
  };

  private moveLamp(to: Point): void {
    this.lamp = lampAt(to);
    this.moveTo(to);
    this.press();
    this.lift();
  }

  private toggle(): void {
    if (this.isDown) this.lift();
    else this.press();
  }

  /** The cursor is no part of the state, so moving it redraws nothing else. */
  private placeCursor(surface: HTMLElement, isKeyed: boolean): void {
    const [x, y] = this.at.map((share) => `${share * 100}%`);
    surface.style.cssText = `--x: ${x}; --y: ${y}`;
    surface.classList.toggle("keyed", isKeyed);
    if (!isKeyed) surface.querySelector("[aria-live]")?.replaceChildren();
  }
}
