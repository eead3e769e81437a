import { css } from "lit";

/** The screens of "Your pictures" that show one photo: its uses, its eyes and the camera. */
export const framing = css`
  .pictures .whole .picture {
    height: min(340px, 36dvh + 10vw);
    object-fit: contain;
  }
  .pictures .button.use {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 12px;
    padding: 9px 12px;
    text-align: start;
  }
  .pictures .use .icon {
    grid-row: span 2;
    color: var(--accent);
  }
  .pictures .caption {
    overflow-wrap: anywhere;
  }
  .eye-photo,
  .viewfinder {
    position: relative;
    justify-self: center;
    width: min(100%, max(200px, min(100dvh - 210px, 620px)) * var(--picture-shape));
  }
  .eye-photo {
    cursor: crosshair;
    touch-action: none;
    user-select: none;
  }
  @container (max-width: 600px) {
    .eye-photo {
      width: min(100%, max(160px, 100dvh - 430px) * var(--picture-shape));
    }
  }
  .eye-mark {
    position: absolute;
    width: 24px;
    height: 24px;
    border: 2px solid #ffd34d;
    border-radius: 50%;
    background: radial-gradient(circle, #ffd34d 1.5px, transparent 2px);
    box-shadow:
      0 0 0 1px #000,
      inset 0 0 0 1px #000;
    cursor: grab;
    translate: -50% -50%;
    touch-action: none;
  }
  .eye-mark:not(.placed, :focus-visible) {
    opacity: 0;
    pointer-events: none;
  }
  .eye-mark:focus-visible {
    outline-color: #fff;
    box-shadow: 0 0 0 6px #000a;
  }
  .eye-step [role="status"] {
    min-height: 2.7em;
  }
  .pictures .previews {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 140px));
    gap: 10px;
    color: var(--muted);
    font-size: 12.5px;
    line-height: 2;
    text-align: center;
  }
  .viewfinder {
    aspect-ratio: var(--picture-shape);
    overflow: hidden;
    border-radius: 10px;
    background: var(--well);
  }
  .viewfinder > * {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .viewfinder video {
    scale: -1 1;
  }
  .viewfinder p {
    display: grid;
    place-content: center;
  }
  .viewfinder .guide {
    fill: none;
    stroke: #ffd34d;
    stroke-width: 0.4%;
    filter: drop-shadow(0 0 1px #000);
  }
  .viewfinder .guide ellipse {
    stroke: #fff;
    stroke-dasharray: 1.5% 1.5%;
  }
`;
