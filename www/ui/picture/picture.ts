import { html, noChange, type TemplateResult } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";
import type { Picture } from "../../api/core.js";
import { GREY, SIGNED, type Palette } from "./palettes.js";
import { inTurn } from "./turns.js";

export function toImageData({ width, height, data }: Picture, palette: Palette): ImageData {
  const { low, high, colours } = palette;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) {
    const level = Math.round((255 * ((data[i] ?? 0) - low)) / (high - low));
    // A diverged solver's NaN has no colour, and stays transparent.
    pixels[i] = colours[Math.min(Math.max(level, 0), 255)] ?? 0;
  }
  return image;
}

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

export function residualLegend(): TemplateResult {
  const { low, high, cssGradient } = SIGNED;
  const label = `Blue is darker than the reconstruction and orange lighter, up to ${high} grey levels`;
  return html`<div class="legend" role="img" aria-label=${label} title=${label}>
    <span>−${-low} <span class="wordy">darker</span></span>
    <span class="ramp" .style=${`background: ${cssGradient}`}></span>
    <span><span class="wordy">lighter</span> +${high}</span>
  </div>`;
}
