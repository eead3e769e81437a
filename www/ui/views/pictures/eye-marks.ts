import { html, type TemplateResult } from "lit";
import type { Eyes, Picture, Point } from "../../../api/core.js";
import type { Pace } from "../../core/slice.js";
import { photo } from "../../widgets/picture.js";
import { inside, nudged, pointOf, whereabouts } from "../../widgets/pointing.js";

/** Where the marks wait for the arrow keys. */
const RESTING: Eyes = [
  [0.4, 0.42],
  [0.6, 0.42],
];
const NAMES = ["First eye", "Second eye"];
const STEP = { fine: 0.004, coarse: 0.04 };

/** A photo with two marks, which are placed by clicking, dragging or the arrow keys. */
export class EyeMarks {
  private held?: number;

  constructor(
    public clicks: Point[],
    private readonly changed: (pace: Pace) => void,
  ) {}

  get eyes(): Eyes | undefined {
    const [first, second] = this.clicks;
    return first && second && [first, second];
  }

  render(picture: Picture): TemplateResult {
    return html`<div
      class="eye-photo"
      data-prevent-swipe
      .style=${`--picture-shape: ${picture.width / picture.height}`}
      @pointerdown=${(event: PointerEvent) => this.grab(event)}
      @pointermove=${(event: PointerEvent) => this.drag(event)}
      @lostpointercapture=${() => this.release()}
    >
      ${photo(picture, "The photo")} ${RESTING.map((resting, index) => this.mark(resting, index))}
    </div>`;
  }

  private mark(resting: Point, index: number): TemplateResult {
    const [x, y] = this.clicks[index] ?? resting;
    return html`<button
      class="eye-mark ${this.clicks[index] ? "placed" : ""}"
      aria-label="${NAMES[index]}, ${whereabouts([x, y])}"
      aria-describedby="eye-keys"
      .style=${`left: ${x * 100}%; top: ${y * 100}%`}
      @keydown=${(event: KeyboardEvent) => this.nudge(event, index, [x, y])}
      @keyup=${(event: KeyboardEvent) => event.key.startsWith("Arrow") && this.changed("resting")}
    ></button>`;
  }

  private place(index: number, point: Point): void {
    this.clicks = RESTING.slice(0, Math.max(this.clicks.length, index + 1)).map((resting, at) =>
      at === index ? inside(point) : (this.clicks[at] ?? resting),
    );
    this.changed("moving");
  }

  private nudge(event: KeyboardEvent, index: number, point: Point): void {
    const moved = nudged(point, event, STEP);
    if (!moved) return;
    event.preventDefault();
    this.place(index, moved);
  }

  /** Takes the next mark or, once both are placed, the nearer. */
  private grab(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const at = pointOf(event);
    const distances = this.clicks.map(([x, y]) => Math.hypot(x - at[0], y - at[1]));
    this.held = distances.length < 2 ? distances.length : distances.indexOf(Math.min(...distances));
    this.place(this.held, at);
  }

  private drag(event: PointerEvent): void {
    if (event.isPrimary && this.held !== undefined) this.place(this.held, pointOf(event));
  }

  private release(): void {
    this.held = undefined;
    this.changed("resting");
  }
}
