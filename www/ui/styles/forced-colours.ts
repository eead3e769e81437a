import { css } from "lit";

/** Forced colours drop backgrounds and shadows, so whatever those told is told again here. */
export const forcedColours = css`
  @media (forced-colors: active) {
    :host {
      --page: Canvas;
      --card: Canvas;
      --well: Canvas;
      --rule: GrayText;
      --ink: CanvasText;
      --muted: CanvasText;
      --quiet: GrayText;
      --accent: Highlight;
      --accent-wash: Canvas;
      --on-accent: HighlightText;
    }
    .ramp,
    .track span,
    .slider input,
    .run progress,
    .spectra-key li::before,
    .cluster b,
    .heat .picture,
    .heaviest .picture,
    .ring,
    .crosshair,
    .paint-keys,
    .tip,
    .thumbnails button,
    .method-cards li {
      forced-color-adjust: none;
    }
    .lab :is(.tool, .chip, .icon-button)[aria-pressed="true"],
    .lab [role="tab"][aria-selected="true"] {
      background: Highlight;
      color: HighlightText;
      forced-color-adjust: none;
    }
    .lab :focus-visible {
      outline-color: CanvasText;
    }
    .lab button[aria-disabled="true"] {
      color: GrayText;
      opacity: 1;
    }
    .tabs,
    .badge,
    .cluster,
    .run progress {
      border: 1px solid;
      background: Canvas;
    }
    .slider input::-webkit-slider-thumb {
      background: Highlight;
    }
    .slider input::-moz-range-thumb {
      background: Highlight;
    }
    .grid {
      opacity: 0.5;
    }
  }
`;
