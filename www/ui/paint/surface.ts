import { html, nothing, type TemplateResult } from "lit";
import type { Picture, Point } from "../../api/core.js";
import { claim } from "../keys.js";
import { GREY } from "../picture/palettes.js";
import { draw } from "../picture/picture.js";
import type { Easel } from "./easel.js";
import { Hand } from "./hand.js";
import { INSTRUCTIONS, steer, whereabouts } from "./keyboard.js";
import { TOOLS } from "./tools.js";
import { usesTwoTaps } from "./two-taps.js";

let surfaces = 0;

/** The bounding rectangle allows for hosts, such as slide decks, that scale the element. */
function locate({ clientX, clientY }: PointerEvent, surface: Element): Point {
  const { left, top, width, height } = surface.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

/** Turns the keyboard, or one pointer at a time, into marks. Its canvas is output only. */
export class PaintSurface {
  private readonly id = `surface-${++surfaces}`;
  private readonly hand: Hand;
  /** The pointer that is being dragged. */
  private pointerId?: number;

  constructor(private readonly easel: Easel) {
    this.hand = new Hand(easel);
  }

  get dragging(): boolean {
    return this.hand.isDown;
  }

  render(picture: Picture, label: string): TemplateResult {
    const { id } = this;
    const { tool, toolSettings } = this.easel.state;
    const ring = html`<span class="ring" .style=${`width: ${toolSettings.size * 100}%`}></span>`;
    // As an application, it gets the arrow keys that a screen reader would keep for itself.
    return html`<div
      class="surface"
      role="application"
      aria-label="Paint surface"
      aria-describedby="${id}-picture ${id}-keys"
      tabindex="0"
      ?data-down=${this.dragging}
      @pointerdown=${this.press}
      @pointermove=${this.move}
      @pointerup=${this.release}
      @pointercancel=${this.release}
      @lostpointercapture=${this.release}
      @keydown=${this.onKey}
      @focus=${this.onFocus}
      @blur=${this.onBlur}
    >
      <div class="clip">
        <canvas
          id="${id}-picture"
          class="picture"
          part="canvas"
          role="img"
          aria-label=${label}
          ${draw(picture, GREY)}
        ></canvas>
        ${TOOLS[tool].settings.includes("size") ? ring : nothing}
      </div>
      <span class="crosshair"></span>
      <p class="paint-keys" id="${id}-keys"><b aria-live="polite"></b> ${INSTRUCTIONS}</p>
    </div>`;
  }

  private readonly press = (event: PointerEvent): void => {
    if (this.pointerId !== undefined || event.button !== 0) return;
    const { hand } = this;
    const surface = event.currentTarget as HTMLElement;
    this.pointerId = event.pointerId;
    surface.setPointerCapture(event.pointerId);
    // Brings the undo shortcut within reach.
    surface.focus({ preventScroll: true });
    surface.classList.remove("keyed");
    hand.moveTo(locate(event, surface));
    if (hand.isDown) hand.lift();
    else hand.press();
    this.placeCursor(surface);
  };

  private readonly move = (event: PointerEvent): void => {
    const surface = event.currentTarget as HTMLElement;
    const isLeading = (this.pointerId ?? event.pointerId) === event.pointerId;
    // A hovering pointer is no part of a mark that a key or a first tap began.
    if (!isLeading || (this.hand.isDown && this.pointerId === undefined)) return;
    surface.classList.remove("keyed");
    this.hand.moveTo(locate(event, surface));
    this.placeCursor(surface);
  };

  private readonly release = (event: PointerEvent): void => {
    if (this.pointerId !== event.pointerId) return;
    this.pointerId = undefined;
    if (!usesTwoTaps(this.easel)) this.hand.lift();
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    if (!steer(this.hand, event)) return;
    claim(event);
    if (this.pointerId === undefined) this.showKeys(event.currentTarget as HTMLElement);
  };

  private readonly onFocus = (event: FocusEvent): void => {
    if (this.pointerId === undefined) this.showKeys(event.currentTarget as HTMLElement);
  };

  private readonly onBlur = (event: FocusEvent): void => {
    (event.currentTarget as HTMLElement).classList.remove("keyed");
    if (this.pointerId === undefined) this.hand.lift();
  };

  /** The cursor is no part of the state, so moving it redraws nothing else. */
  private placeCursor(surface: HTMLElement): void {
    const [x, y] = this.hand.at.map((share) => `${share * 100}%`);
    surface.style.cssText = `--x: ${x}; --y: ${y}`;
  }

  private showKeys(surface: HTMLElement): void {
    surface.classList.add("keyed");
    this.placeCursor(surface);
    surface.querySelector("[aria-live]")?.replaceChildren(whereabouts(this.hand));
  }
}
