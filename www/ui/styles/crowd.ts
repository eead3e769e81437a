import { css } from "lit";

export const crowd = css`
  .recover .stage.crowd {
    grid-template:
      "equation verdict verdict" 1fr "toolbar toolbar method" auto / 30% minmax(0, 1fr)
      max(330px, 27%);
  }
  .crowd .equation {
    display: block;
    align-content: start;
  }
  .groupings {
    display: grid;
    grid-area: verdict;
    grid-template-columns: 1fr 1fr;
  }
  .grouping {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr) 34%;
    gap: 6px 12px;
    padding: 10px 16px 14px;
    border-left: 1px solid var(--rule);
  }
  .grouping h2 {
    grid-column: 1 / -1;
  }
  .clusters {
    display: grid;
    align-content: start;
    gap: 6px;
    min-height: 385px;
  }
  .cluster {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 2px;
    padding: 4px;
    border-radius: 9px;
    background: var(--rule);
  }
  .cluster li {
    position: relative;
  }
  .cluster b {
    position: absolute;
    bottom: 0;
    left: 0;
    width: 14px;
    border-radius: 0 5px;
    background: oklch(85% 0.13 var(--hue));
    color: #000;
    font-size: 10px;
    text-align: center;
  }
  .affinity {
    display: grid;
    align-content: start;
    gap: 6px;
  }
  .affinity .picture {
    aspect-ratio: 1;
    image-rendering: pixelated;
  }
  .accuracy {
    color: var(--muted);
    font-size: 12.5px;
  }
  .accuracy b {
    display: block;
    color: var(--ink);
    font-size: 32px;
    line-height: 1.1;
    font-variant-numeric: tabular-nums;
  }
  @container (max-width: 1000px) {
    .recover .stage.crowd {
      grid-template: "equation" "toolbar" "verdict" "method" / minmax(0, 1fr);
    }
    .crowd .probe {
      max-width: 380px;
      margin-inline: auto;
    }
    .grouping {
      border-top: 1px solid var(--rule);
    }
    .grouping:first-child {
      border-left: 0;
    }
    .crowd .method-summary {
      border-left: 0;
    }
  }
  @container (max-width: 700px) {
    .groupings {
      grid-template-columns: minmax(0, 1fr);
    }
    .grouping {
      padding-inline: 12px;
      border-left: 0;
    }
    .clusters {
      min-height: 0;
    }
  }
`;
