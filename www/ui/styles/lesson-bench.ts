import { css } from "lit";

/** A step's controls and figures. */
export const lessonBench = css`
  .bench {
    display: grid;
    grid-area: bench;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
    padding: 14px 22px 12px;
    border-left: 1px solid var(--rule);
  }
  .task {
    padding: 8px 12px;
    border-radius: 10px;
    background: var(--accent-wash);
  }
  .task b {
    margin-right: 4px;
    color: var(--accent);
  }
  .knobs {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
    min-height: 42px;
  }
  .knobs .slider {
    flex: 1 1 130px;
    max-width: 380px;
    margin-right: 12px;
  }
  .exhibits {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 10px 22px;
  }
  .exhibits figure {
    display: flex;
    flex-direction: column;
  }
  .exhibits figcaption {
    margin-bottom: 7px;
    font-size: 13px;
    font-weight: 650;
  }
  .exhibits .plot {
    margin-top: 6px;
  }
  .exhibits .heaviest {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    margin: 0 0 10px;
  }
  .face-tools {
    display: flex;
    align-items: center;
    justify-content: center;
    margin-top: 8px;
  }
  .face-tools .note {
    margin-right: auto;
  }
  .norms {
    margin-top: 6px;
    font-variant-numeric: tabular-nums;
  }
  .norms li {
    display: grid;
    grid-template-columns: 1fr auto 3.6em;
    padding: 2px 8px;
    border-radius: 6px;
  }
  .norms li > :last-child {
    text-align: end;
  }
  .norms .moved {
    background: var(--accent);
    color: var(--on-accent);
  }
  .line.straight {
    stroke: var(--muted);
    stroke-dasharray: 4 4;
  }
  .line.bent {
    stroke: var(--accent);
    stroke-width: 3;
  }
  .belief {
    text-align: center;
  }
  .density {
    stroke-width: 0.04;
  }
  .density .contours {
    fill: var(--accent);
    fill-opacity: 0.16;
    stroke: var(--accent);
  }
  .density .axes {
    stroke: var(--muted);
  }
  .density text {
    fill: var(--ink);
    font-size: 0.55px;
  }
  .density .reach {
    stroke: var(--ink);
    stroke-width: 0.1;
  }
  .density .error {
    fill: var(--orange);
    stroke: var(--ink);
    stroke-width: 0.08;
  }
  .belief .loss {
    margin-top: 6px;
    font-size: 16px;
    line-height: 2;
  }
  @container (max-width: 1180px) {
    .exhibits .wordy,
    .face-tools .note {
      display: none;
    }
  }
  @container (max-width: 900px) {
    .bench {
      border: solid var(--rule);
      border-width: 1px 0;
    }
  }
  @container (max-width: 600px) {
    .bench {
      padding-inline: 12px;
    }
    .exhibits {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 14px;
    }
    .exhibits:not(:has(.wide, .half)) {
      grid-template-columns: repeat(3, minmax(0, 1fr));
      column-gap: 8px;
    }
    .exhibits:not(:has(.wide, .half)) .subject {
      grid-area: 1 / 1 / 3 / 3;
      margin-right: 6px;
    }
    .exhibits .wide,
    .exhibits .half + .half {
      grid-column: 1 / -1;
    }
    .exhibits figcaption {
      font-size: 11.5px;
    }
    .exhibits .heaviest {
      grid-template-columns: repeat(6, minmax(0, 1fr));
      font-size: 10px;
    }
    /* The norms stand next to the buttons that move them. */
    .exhibits .wide:has(.norms) {
      display: contents;
    }
    .wide:has(.norms) > * {
      grid-column: 1 / -1;
    }
    .norms {
      order: -1;
      margin: 0;
    }
    .density text {
      font-size: 1.1px;
    }
    .belief .loss {
      font-size: 12px;
    }
    .belief figcaption {
      min-height: 2.7em;
    }
  }
`;
