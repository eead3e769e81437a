import { css } from "lit";

export const plot = css`
  .plot {
    position: relative;
    flex: 1;
    min-height: 110px;
    margin: 14px 6px 36px 38px;
    color: var(--muted);
    font-size: 11px;
  }
  .plot > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .plot > span {
    position: absolute;
    white-space: nowrap;
  }
  .y-tick {
    right: calc(100% + 6px);
    translate: 0 -50%;
  }
  .x-tick {
    top: calc(100% + 3px);
    translate: -50%;
  }
  .x-title {
    top: calc(100% + 18px);
    left: 50%;
    translate: -50%;
  }
  .grid,
  .line,
  .cursor {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .grid {
    stroke: var(--rule);
  }
  .cursor {
    stroke: var(--muted);
  }
  .line {
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .line.ahead {
    opacity: 0.18;
  }
  .line.objective {
    stroke: var(--ink);
  }
  .line.primalResidual {
    stroke: var(--accent);
    stroke-dasharray: 7 3;
  }
  .line.dualResidual {
    stroke: var(--orange);
    stroke-dasharray: 2 3;
  }
  .line.gap {
    stroke: var(--teal);
    stroke-dasharray: 10 3 2 3;
  }
  .line.dots {
    stroke-width: 8;
    stroke-linecap: round;
    stroke-dasharray: none;
  }
  .line.series {
    stroke: var(--series);
    stroke-dasharray: var(--dash);
  }
  .band {
    fill: var(--series);
    opacity: 0.13;
  }
  .marker {
    fill: var(--series);
    stroke: var(--card);
  }
  .swatch {
    flex: none;
    width: 38px;
  }
  .bars.strong {
    fill: var(--accent);
  }
  .bars.quiet {
    fill: var(--quiet);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 20px;
    font-size: 12.5px;
    font-variant-numeric: tabular-nums;
  }
  .key li {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .key b {
    min-width: 4em;
  }
  .key svg {
    width: 24px;
  }
`;
