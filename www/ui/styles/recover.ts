import { css } from "lit";

export const recover = css`
  .scene-bar,
  .scenes,
  .scene-choices {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .scene-bar {
    flex-wrap: wrap;
    gap: 8px 28px;
  }
  .scenes .chip {
    font-size: 13px;
    white-space: nowrap;
  }
  .scene-choices {
    flex-wrap: wrap;
    gap: 6px 20px;
  }
  .scene-choices select {
    width: 130px;
  }
  .scene-choices .slider {
    grid-template-columns: auto 130px minmax(2.2em, max-content);
    font-size: 13px;
    white-space: nowrap;
  }
  .scene-choices .slider input {
    grid-area: 1 / 2;
  }
  .scene-choices .value {
    color: inherit;
    font-weight: 650;
    text-align: start;
  }
  .leftover {
    padding: 10px 16px;
    font-size: 14px;
  }
  .recover .button {
    min-height: 30px;
    font-size: 13px;
  }
  .recover .tool-settings:has([type="text"]) {
    grid-template-columns: minmax(0, 2.2fr) minmax(0, 1fr) auto;
    align-items: center;
    gap: 10px;
  }
  .recover .tool {
    min-width: 46px;
    padding-inline: 4px;
  }
  .recover .run {
    grid-template-columns: minmax(0, 1fr) 96px;
    align-items: center;
    gap: 4px 12px;
  }
  .recover .run .button {
    grid-area: 1 / 2 / 3;
    justify-content: center;
    padding: 0;
  }
  /* The delay keeps a quick answer from flickering. */
  .stale .answer {
    opacity: 0.45;
    transition: opacity 0.2s 0.2s;
  }
  .spectra {
    display: flex;
    flex-direction: column;
    grid-area: verdict;
    padding: 10px 20px 4px;
    border-left: 1px solid var(--rule);
  }
  .spectra .plot {
    margin-left: 28px;
  }
  .spectra-key {
    display: flex;
    gap: 14px;
    margin-top: 4px;
    font-size: 12.5px;
  }
  .spectra-key li {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .spectra-key li::before {
    content: "";
    width: 7px;
    height: 12px;
    background: var(--accent);
  }
  .spectra-key .before::before {
    width: 16px;
    height: 2px;
    background: var(--orange);
  }
  .spectra-key .original::before {
    width: 5px;
    height: 5px;
    border-radius: 50%;
    background: var(--ink);
  }
  .line.before {
    stroke: var(--orange);
  }
  .line.dots.original {
    stroke: var(--ink);
    stroke-width: 4.5;
  }
  .method-cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr));
    gap: 10px;
  }
  .method-cards li {
    position: relative;
    display: grid;
    /* A card that has the row to itself gives the room to its words. */
    grid-template-columns: minmax(0, 260px) minmax(148px, 1fr);
    align-items: center;
    gap: 12px;
    padding: 8px;
  }
  .method-cards li:has([aria-pressed="true"]) {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  /* The whole card takes the click. */
  .method-cards button::after {
    content: "";
    position: absolute;
    inset: 0;
    z-index: 1;
  }
  .method-cards .parts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .method-cards .objective {
    margin-block: 3px 6px;
    color: var(--muted);
    font-size: 13px;
  }
  .method-cards dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    column-gap: 8px;
    font-variant-numeric: tabular-nums;
  }
  .method-cards dt {
    color: var(--muted);
    font-size: 12.5px;
  }
  .method-cards dd {
    font-weight: 650;
  }
  .note.standing {
    font-size: 11.5px;
    font-variant-numeric: tabular-nums;
  }
  @container (max-width: 1000px) {
    .spectra {
      border-top: 1px solid var(--rule);
      border-left: 0;
    }
  }
  @container (max-width: 600px) {
    .scenes,
    .scene-choices {
      flex: 1 1 100%;
    }
    .scenes .chip {
      flex: 1;
      justify-content: center;
      padding: 0;
    }
    .scene-choices {
      gap: 6px 12px;
    }
    .scene-choices select {
      width: 104px;
    }
    .scene-choices :is(.slider, .note) {
      flex: 1 1 130px;
    }
    .scene-choices .slider {
      grid-template-columns: auto minmax(0, 1fr) minmax(2.2em, max-content);
      gap: 5px;
    }
    .recover .stage {
      grid-template: "equation" "toolbar" "method" "verdict" / minmax(0, 1fr);
    }
    .recover .equation figure:not(.probe) .aside {
      display: none;
    }
    .recover .tools {
      grid-template-columns: repeat(4, 1fr);
    }
    .recover .tool-settings:has([type="text"]) {
      display: contents;
    }
    .recover .tool-settings:has([type="text"]) > :not(input) {
      flex: 1 1 70px;
    }
    .recover [type="text"] {
      font-size: 16px;
    }
    .spectra {
      padding-inline: 12px;
    }
    .method-cards li {
      grid-template-columns: minmax(0, 260px) minmax(136px, 1fr);
    }
  }
`;
