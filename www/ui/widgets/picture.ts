import { html, noChange, type TemplateResult } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";
import type { Picture } from "../../api/core.js";
import { toImageData, type Palette } from "../../api/pictures.js";
import { GREY, SIGNED, gradientOf } from "../core/palettes.js";

class DrawDirective extends Directive {
  private drawn?: Picture;

  /** Declares the arguments. Drawing needs the element, which only `update` is given. */
  render: (picture: Picture | undefined, palette: Palette) => unknown = () => noChange;

  override update(part: ElementPart, [picture, palette]: Parameters<this["render"]>): unknown {
    if (picture === this.drawn) return noChange;
    const isNew = !this.drawn;
    this.drawn = picture;
    const canvas = part.element as HTMLCanvasElement;
    if (picture && (canvas.width !== picture.width || canvas.height !== picture.height)) {
      canvas.width = picture.width;
      canvas.height = picture.height;
    }
    const paint = (): void => {
      if (picture !== this.drawn) return;
      const context = canvas.getContext("2d");
      if (picture) context?.putImageData(toImageData(picture, palette), 0, 0);
      else context?.clearRect(0, 0, canvas.width, canvas.height);
    };
    if (isNew) inTurn(paint);
    else paint();
    return noChange;
  }
}

/** Keeps a `<canvas>` showing a picture, and redraws only when given a different one. */
export const draw = directive(DrawDirective);

export function canvas(
  picture: Picture | undefined,
  palette: Palette,
  label: string,
): TemplateResult {
  return html`<canvas
    class="picture"
    role="img"
    aria-label=${label}
    ${draw(picture, palette)}
  ></canvas>`;
}

export function photo(picture: Picture | undefined, label: string): TemplateResult {
  return canvas(picture, GREY, label);
}

/** A picture too dim to read, drawn with its brightest pixel at the palette's top. */
export function brightened(picture: Picture, label: string, palette = GREY): TemplateResult {
  let high = palette.high / 255;
  for (const level of picture.data) if (level > high) high = level;
  return canvas(picture, { ...palette, high }, label);
}

export function residual(picture: Picture | undefined, label: string): TemplateResult {
  return canvas(picture, SIGNED, label);
}

/** `reach` is the figure at each end, if the scale is the fixed one. */
export function residualLegend(reach: number | "" = SIGNED.high): TemplateResult {
  const label = `Blue is darker than the reconstruction and orange lighter${reach && `, by up to ${reach}`}`;
  return html`<div class="legend" role="img" aria-label=${label} title=${label}>
    <span>−${reach} <span class="wordy">darker</span></span>
    <span class="ramp" .style=${gradientOf(SIGNED)}></span>
    <span><span class="wordy">lighter</span> +${reach}</span>
  </div>`;
}

/** A canvas is slow to set up, and a list of people has hundreds. */
const AT_ONCE = 40;

const waiting: (() => void)[] = [];
let drawn = 0;

function nextTurn(): void {
  drawn = 0;
  waiting.splice(0, AT_ONCE).forEach(inTurn);
}

/** Makes a canvas's first drawing now, or in a later frame if this one has had its share. */
function inTurn(draw: () => void): void {
  if (drawn === AT_ONCE) return void waiting.push(draw);
  if (drawn++ === 0) requestAnimationFrame(nextTurn);
  draw();
}

/** The style that gives the pictures inside an element this one's shape. */
export function shapeOf(picture: Pick<Picture, "width" | "height"> | undefined): string {
  return `--picture-shape: ${picture?.width ?? 1} / ${picture?.height ?? 1}`;
}
