import { css } from "lit";

export const stage = css`
  .stage {
    display: grid;
    grid-template:
      "equation verdict" 1fr "equation method" auto "toolbar method" auto / minmax(0, 1fr)
      max(330px, 27%);
  }
  .equation {
    display: grid;
    grid-area: equation;
    grid-template-columns: 1fr 40px 1fr 40px 1fr;
    align-content: center;
    padding: 10px 20px 4px;
    user-select: none;
    -webkit-user-select: none;
  }
  .equation figure {
    min-width: 0;
  }
  .equation figcaption {
    display: flex;
    align-items: baseline;
    gap: 8px;
    height: 26px;
    white-space: nowrap;
  }
  .equation figcaption .formula {
    color: var(--muted);
    font-size: 15px;
  }
  .equation .aside {
    margin-left: auto;
    color: var(--muted);
    font-size: 12.5px;
    font-variant-numeric: tabular-nums;
  }
  .equation .picture {
    border-radius: 10px;
  }
  .operator {
    place-self: center;
    color: var(--muted);
    font-size: 30px;
    font-weight: 300;
  }
  .hint,
  .status,
  .legend {
    min-height: 26px;
    padding-top: 6px;
    font-size: 12px;
    text-align: center;
  }
  .hint {
    color: var(--accent);
    font-weight: 600;
  }
  .status:not(.warning),
  .legend {
    color: var(--muted);
  }
  .legend {
    display: flex;
    align-items: flex-start;
    gap: 6px;
    white-space: nowrap;
  }
  .ramp {
    flex: 1;
    height: 8px;
    margin-top: 4px;
    border-radius: 4px;
  }
  .method-summary {
    display: grid;
    grid-area: method;
    align-content: center;
    gap: 6px;
    padding: 12px 20px 10px;
    border-top: 1px solid var(--rule);
    border-left: 1px solid var(--rule);
  }
  .method-summary .objective {
    padding-block: 5px 2px;
    font-size: 16px;
    text-align: center;
  }
  .untuned {
    line-height: 24px;
    text-align: center;
  }
  .method-summary .slider {
    grid-template-columns: auto 1fr 3.2em;
    font-size: 14px;
  }
  .method-summary .slider input {
    grid-area: 1 / 2;
  }
  @container (max-width: 1000px) {
    .stage {
      grid-template: "equation equation" "toolbar toolbar" "verdict method" / minmax(0, 2fr) minmax(
          0,
          1fr
        );
    }
    .equation {
      grid-template-columns: 1fr 28px 1fr 28px 1fr;
    }
    .legend .wordy {
      display: none;
    }
  }
  @container (max-width: 760px) {
    .stage {
      grid-template: "equation" "toolbar" "verdict" "method" / minmax(0, 1fr);
    }
    .method-summary {
      border-left: 0;
    }
  }
  @container (max-width: 600px) {
    .stage {
      grid-template: "equation" "verdict" "toolbar" "method" / minmax(0, 1fr);
    }
    .equation {
      grid-template: "probe equals reconstruction" auto "probe plus residual" 1fr / 2.2fr 20px 1fr;
      padding: 8px 10px 0;
    }
    .probe {
      grid-area: probe;
    }
    /* Its caption is one long word, which cannot wrap. */
    .equation [part="reconstruction"] {
      min-width: min-content;
    }
    .equation figcaption {
      height: 20px;
      font-size: 12px;
    }
    .equation figure:not(.probe) figcaption {
      justify-content: center;
      font-size: 11.5px;
    }
    .equation figcaption .formula,
    .status:not(.warning) {
      display: none;
    }
    .status {
      font-size: 10px;
    }
    .residual figcaption {
      margin-top: 4px;
    }
    .operator {
      font-size: 19px;
    }
    .legend {
      gap: 3px;
      font-size: 10px;
    }
    .ramp {
      margin-top: 3px;
    }
    .method-summary {
      padding-inline: 12px;
    }
  }
`;
