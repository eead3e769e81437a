import { html, nothing, type TemplateResult } from "lit";
import type { Mark, Picture, Point } from "../../api/core.js";
import { GREY } from "../picture/palettes.js";
import { draw } from "../picture/picture.js";
import type { Easel } from "./easel.js";
import { TOOLS, type Gesture } from "./tools.js";

/** Well under a pixel of the picture. Closer points only lengthen the mark. */
const MIN_MOVE = 0.004;

interface Drag extends Gesture {
  pointerId: number;
  /** The marks from before the press. */
  beneath: Mark[];
}

/** The bounding rectangle allows for hosts, such as slide decks, that scale the element. */
function locate({ clientX, clientY }: PointerEvent, surface: Element): Point {
  const { left, top, width, height } = surface.getBoundingClientRect();
  const round = (share: number): number => Math.round(share * 1000) / 1000;
  return [round((clientX - left) / width), round((clientY - top) / height)];
}

/** Turns one pointer at a time into marks. Its canvas is output only. */
export class PaintSurface {
  private drag?: Drag;

  constructor(private readonly easel: Easel) {}

  get dragging(): boolean {
    return this.drag !== undefined;
  }

  render(picture: Picture, label: string): TemplateResult {
    const { tool, toolSettings } = this.easel.state;
    const ring = html`<span class="ring" .style=${`width: ${toolSettings.size * 100}%`}></span>`;
    return html`<div
      class="surface"
      tabindex="-1"
      data-prevent-swipe
      @pointerdown=${this.press}
      @pointermove=${this.move}
      @pointerup=${this.release}
      @pointercancel=${this.release}
      @lostpointercapture=${this.release}
    >
      <div class="clip">
        <canvas
          class="picture"
          part="canvas"
          role="img"
          aria-label=${label}
          ${draw(picture, GREY)}
        ></canvas>
        ${TOOLS[tool].settings.includes("size") ? ring : nothing}
      </div>
    </div>`;
  }

  private readonly press = (event: PointerEvent): void => {
    if (this.drag || event.button !== 0) return;
    const surface = event.currentTarget as HTMLElement;
    surface.setPointerCapture(event.pointerId);
    // Brings the undo shortcut within reach.
    surface.focus({ preventScroll: true });
    const point = locate(event, surface);
    this.drag = {
      pointerId: event.pointerId,
      beneath: this.easel.state.marks,
      from: point,
      to: point,
      points: [point],
      seed: Math.floor(Math.random() * 2 ** 16),
    };
    this.easel.checkpoint();
    this.showMark(this.drag);
  };

  private readonly move = (event: PointerEvent): void => {
    const surface = event.currentTarget as HTMLElement;
    const point = locate(event, surface);
    surface.style.setProperty("--x", `${point[0] * 100}%`);
    surface.style.setProperty("--y", `${point[1] * 100}%`);

    const { drag } = this;
    if (drag?.pointerId !== event.pointerId) return;
    if (Math.hypot(point[0] - drag.to[0], point[1] - drag.to[1]) < MIN_MOVE) return;
    this.drag = { ...drag, to: point, points: [...drag.points, point] };
    this.showMark(this.drag);
  };

  private readonly release = (event: PointerEvent): void => {
    if (this.drag?.pointerId !== event.pointerId) return;
    this.drag = undefined;
    this.easel.update({}, "resting");
  };

  private showMark(drag: Drag): void {
    const { tool, toolSettings } = this.easel.state;
    const mark = TOOLS[tool].mark(drag, toolSettings);
    this.easel.update({ marks: [...drag.beneath, mark] }, "moving");
  }
}
