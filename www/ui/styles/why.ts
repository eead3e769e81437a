import { css } from "lit";

export const why = css`
  .disclosure {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    min-height: 38px;
    padding: 4px 14px;
    border-radius: 14px;
    text-align: start;
  }
  .disclosure .icon {
    width: 14px;
    stroke-width: 3;
    transition: rotate 0.15s;
  }
  .disclosure[aria-expanded="true"] .icon {
    rotate: 90deg;
  }
  .disclosure .note {
    margin-left: 4px;
  }
  .evidence-grid {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  .evidence-grid[aria-busy="true"] {
    opacity: 0.45;
    transition: opacity 0.2s 0.2s;
  }
  .evidence {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 14px 20px;
    border-top: 1px solid var(--rule);
  }
  .evidence h3 {
    font-size: 14px;
  }
  /* Hidden but still there, so that the controls below do not move under the pointer. */
  .rivals.void > :not(.empty) {
    visibility: hidden;
  }
  .empty {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: var(--muted);
  }
  .progress {
    min-height: 2.7em;
  }
  .rivals {
    position: relative;
    display: grid;
    gap: 6px;
    max-width: 400px;
    margin-top: 6px;
  }
  .rival {
    display: grid;
    grid-template-columns: minmax(84px, 1fr) repeat(2, minmax(0, 104px));
    align-items: center;
    gap: 10px;
  }
  .rival figcaption {
    display: grid;
  }
  .rival.columns {
    align-items: end;
    font-size: 11.5px;
    line-height: 1.15;
    text-align: center;
  }
  .rival.columns :first-child {
    grid-column: 2;
  }
  .rivals .legend {
    min-height: 0;
    padding: 0;
  }
  .heaviest {
    margin-top: 6px;
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 62px));
    justify-content: space-between;
    gap: 6px;
    font-size: 11px;
    text-align: center;
  }
  .heaviest li {
    display: grid;
    align-content: start;
  }
  .heaviest .picture {
    margin-bottom: 4px;
  }
  .heaviest span {
    color: var(--muted);
  }
  .heaviest .winner .picture {
    box-shadow: 0 0 0 2px var(--accent);
  }
  .spectrum .plot,
  .convergence .plot {
    min-height: 160px;
  }
  .convergence,
  .settings {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 16px 40px;
  }
  .convergence > :last-child {
    display: flex;
    flex-direction: column;
    grid-column: 2 / -1;
  }
  .pair {
    display: grid;
    grid-auto-columns: minmax(0, 174px);
    grid-auto-flow: column;
    gap: 12px;
    margin: 10px 0 8px;
  }
  .pair figcaption {
    margin-bottom: 3px;
    color: var(--muted);
    font-size: 11.5px;
  }
  .transport {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .transport .icon-button:nth-child(2) {
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .transport .slider {
    flex: 1;
    margin-left: 12px;
  }
  .settings > * {
    display: grid;
    align-content: start;
    gap: 8px;
  }
  .settings > div {
    grid-row: span 2;
  }
  .settings fieldset {
    grid-column: 2 / -1;
    grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    column-gap: 28px;
    min-width: 0;
    border: 0;
  }
  .settings legend {
    margin-bottom: 8px;
    font-weight: 650;
  }
  .settings .parameter .note {
    font-size: 11.5px;
  }
  .formulas {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 6px 14px;
    padding: 10px 14px;
    border-radius: 10px;
    background: var(--well);
    font-size: 15px;
  }
  .formulas dt {
    color: var(--muted);
    font-size: 12.5px;
  }
  .presets {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  @container (max-width: 820px) {
    .evidence-grid,
    .convergence,
    .settings {
      grid-template-columns: minmax(0, 1fr);
    }
    .key {
      display: grid;
      grid-template-columns: auto auto;
      column-gap: 8px;
      font-size: 11.5px;
    }
    .key svg {
      width: 16px;
    }
    .convergence > :last-child,
    .settings fieldset {
      grid-column: auto;
    }
    .evidence {
      padding-inline: 12px;
    }
  }
`;
