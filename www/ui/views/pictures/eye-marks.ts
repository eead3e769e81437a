import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Eyes, Picture, Point } from "../../../api/core.js";
import { eyesOf } from "../../core/pictures/draft.js";
import type { Pace } from "../../core/slice.js";
import { button, slider } from "../../widgets/controls.js";
import { photo } from "../../widgets/picture.js";
import { inside, nudged, pointOf, whereabouts } from "../../widgets/pointing.js";

/** Where the marks wait for the arrow keys. */
const RESTING: Eyes = [
  [0.4, 0.42],
  [0.6, 0.42],
];
const NAMES = ["First eye", "Second eye"];
const STEP = { fine: 0.004, coarse: 0.04 };
const MOST_ZOOM = 8;
/** A small face opens enlarged, until its eyes are this share of the view apart. */
const EYES_APART = 0.15;

/** A photo with two marks, which are placed by clicking, dragging or the arrow keys. */
export class EyeMarks {
  private held?: number;
  private zoom = 1;
  private view?: Element;

  constructor(
    public clicks: Point[],
    private readonly changed: (pace: Pace) => void,
  ) {
    if (!this.eyes) return;
    const [[x1, y1], [x2, y2]] = this.eyes;
    const wanted = Math.floor(EYES_APART / Math.hypot(x2 - x1, y2 - y1));
    this.zoom = Math.min(Math.max(wanted, 1), MOST_ZOOM);
  }

  get eyes(): Eyes | undefined {
    return eyesOf(this);
  }

  render(picture: Picture): TemplateResult {
    return html`<div
      class="eye-view"
      .style=${`--picture-shape: ${picture.width / picture.height}`}
      ${ref(this.attach)}
    >
      <div
        class="eye-photo"
        data-prevent-swipe
        .style=${`width: ${100 * this.zoom}%`}
        @pointerdown=${(event: PointerEvent) => this.grab(event)}
        @pointermove=${(event: PointerEvent) => this.drag(event)}
        @lostpointercapture=${() => this.release()}
      >
        ${photo(picture, "The photo")} ${RESTING.map((resting, index) => this.mark(resting, index))}
      </div>
    </div>`;
  }

  controls(update: () => void): TemplateResult {
    const set = (zoom: number): void => {
      this.zoom = zoom;
      update();
      this.centre();
    };
    const clear = (): void => {
      this.clicks = [];
      this.changed("resting");
    };
    const inWords = (zoom: number): string => `${zoom}×`;
    return html`${slider({ label: "Zoom", min: 1, max: MOST_ZOOM, step: 0.5, value: this.zoom, inWords, set })}
    ${button("Clear the marks", clear)}`;
  }

  private readonly attach = (view?: Element): void => {
    this.view = view;
    this.centre();
  };

  /** Scrolls to the marks, once the photo has its new size. */
  private centre(): void {
    requestAnimationFrame(() => {
      const { view } = this;
      const [first = [0.5, 0.5], second = first] = this.clicks;
      view?.scrollTo(
        (view.scrollWidth * (first[0] + second[0]) - view.clientWidth) / 2,
        (view.scrollHeight * (first[1] + second[1]) - view.clientHeight) / 2,
      );
    });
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
    const moved = nudged(point, event, { ...STEP, fine: STEP.fine / this.zoom });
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
