import { css } from "lit";

export const paint = css`
  .surface {
    position: relative;
    outline: none;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  /* The frame and its square corners take a press too, which rounded boxes let through. */
  .surface::before {
    content: "";
    position: absolute;
    inset: -8px;
  }
  .surface .clip {
    position: relative;
    overflow: hidden;
    border-radius: 10px;
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  .surface.keyed .clip {
    outline: 4px solid var(--ink);
  }
  .crosshair {
    position: absolute;
    top: var(--y);
    left: var(--x);
    display: none;
    width: 14px;
    height: 14px;
    border: 2px solid #fff;
    border-radius: 50%;
    box-shadow:
      0 0 0 2px #000,
      inset 0 0 0 2px #000;
    pointer-events: none;
    translate: -50% -50%;
  }
  [data-down] > .crosshair {
    background: #f0a24a;
    box-shadow: 0 0 0 2px #000;
  }
  .paint-keys {
    position: absolute;
    top: calc(100% + 7px);
    left: -6px;
    z-index: 3;
    display: none;
    width: max-content;
    /* Within the lab even when the surface is centred in it. */
    max-width: min(400px, 50cqw + 50%);
    padding: 3px 8px;
    border: 1px solid transparent;
    border-radius: 8px;
    background: var(--ink);
    color: var(--card);
    font-size: 11.5px;
    line-height: 1.25;
    pointer-events: none;
  }
  .keyed :is(.ring, .crosshair, .paint-keys),
  .surface[data-down]:not(:active) .crosshair {
    display: block;
  }
  .ring {
    position: absolute;
    top: var(--y, -100%);
    left: var(--x, -100%);
    display: none;
    aspect-ratio: 1;
    border: 1.5px solid #fff;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #0008;
    pointer-events: none;
    translate: -50% -50%;
  }
  @media (hover: hover) {
    .surface:hover .ring {
      display: block;
    }
  }
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    grid-area: toolbar;
    align-items: center;
    gap: 4px 16px;
    padding: 7px 12px;
    border-top: 1px solid var(--rule);
  }
  .tools {
    display: flex;
    gap: 2px;
  }
  .tool {
    display: grid;
    justify-items: center;
    gap: 2px;
    min-width: 52px;
    padding: 6px 6px 4px;
    border-radius: 10px;
    font-size: 11.5px;
  }
  .tool .icon {
    width: 22px;
    height: 22px;
  }
  .tool[aria-pressed="true"] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .tool-settings {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr 1fr;
    gap: 14px;
    min-height: 41px;
  }
  .history [aria-pressed="true"] {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .history {
    display: flex;
    margin-left: auto;
  }
  @container (max-width: 1240px) {
    .tools {
      flex-basis: 100%;
    }
    .tool {
      flex: 1;
    }
    .tool-settings {
      padding-left: 8px;
    }
  }
  @container (max-width: 600px) {
    .toolbar {
      column-gap: 8px;
      padding-inline: 6px;
    }
    .history .icon-button {
      width: 30px;
    }
    .tools {
      display: grid;
      grid-template-columns: repeat(5, 1fr);
    }
    .tool {
      min-width: auto;
      padding: 4px 0 2px;
      gap: 0;
      font-size: 11px;
    }
  }
`;
