import { css } from "lit";

export const controls = css`
  button,
  select {
    margin: 0;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    touch-action: manipulation;
    transition: background-color 0.12s;
  }
  button[aria-disabled="true"] {
    opacity: 0.35;
    cursor: default;
  }
  select,
  input[type="text"] {
    width: 100%;
    min-width: 0;
    height: 30px;
    padding: 0 6px;
    border: 1px solid var(--rule);
    border-radius: 8px;
    background: var(--card);
    font-size: 13px;
    text-overflow: ellipsis;
  }
  input[type="text"] {
    border-color: var(--muted);
    color: inherit;
    font-family: inherit;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .button,
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 7px;
    min-height: 34px;
    padding: 0 12px;
    border: 1px solid var(--rule);
    border-radius: 10px;
    background: var(--card);
    font-weight: 550;
  }
  .chip {
    min-height: 30px;
    border-radius: 15px;
    font-size: 12.5px;
  }
  .icon-button {
    display: grid;
    flex: none;
    place-items: center;
    width: 34px;
    height: 34px;
    border-radius: 10px;
  }
  .link {
    min-height: 24px;
  }
  @media (hover: hover) {
    :where(.button, .chip, .icon-button, .tool):where(:not([aria-disabled="true"])):hover {
      background: var(--well);
    }
    .link:hover {
      color: var(--accent);
      text-decoration: underline;
    }
  }
  :is(.chip, .icon-button)[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }
  .slider {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: 8px;
    font-size: 12.5px;
  }
  .value {
    color: var(--muted);
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
  .slider input {
    --track: linear-gradient(to right, var(--accent) var(--filled), var(--rule) var(--filled));
    grid-column: 1 / -1;
    width: 100%;
    min-width: 0;
    height: 24px;
    margin: 0;
    border-radius: 12px;
    background: none;
    cursor: pointer;
    appearance: none;
  }
  .slider input:focus-visible {
    outline-offset: -2px;
  }
  .slider input:disabled {
    --track: var(--quiet);
    opacity: 0.35;
    cursor: default;
  }
  .optional {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px;
  }
  .slider input::-webkit-slider-runnable-track {
    height: 4px;
    border-radius: 2px;
    background: var(--track);
  }
  .slider input::-moz-range-track {
    height: 4px;
    border-radius: 2px;
    background: var(--track);
  }
  .slider input::-webkit-slider-thumb {
    width: 16px;
    height: 16px;
    margin-top: -6px;
    border: 2px solid var(--accent);
    border-radius: 50%;
    background: var(--card);
    appearance: none;
  }
  .slider input::-moz-range-thumb {
    width: 12px;
    height: 12px;
    border: 2px solid var(--accent);
    border-radius: 50%;
    background: var(--card);
  }
  .choice {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 41px;
    font-size: 12.5px;
    white-space: nowrap;
  }
  .badge {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    padding: 2px 10px 2px 6px;
    border-radius: 12px;
    font-weight: 650;
    white-space: nowrap;
  }
  .badge .icon {
    width: 1.1em;
    height: 1.1em;
    stroke-width: 3;
  }
  .badge.right {
    background: var(--right-wash);
    color: var(--right);
  }
  .badge.wrong {
    background: var(--wrong-wash);
    color: var(--wrong);
  }
  .badge.unsure {
    background: var(--unsure-wash);
    color: var(--unsure);
  }
`;
