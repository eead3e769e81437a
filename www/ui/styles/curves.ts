import { css } from "lit";

export const curves = css`
  .curves {
    display: flex;
    flex-direction: column;
    grid-area: curves;
    padding: 16px 20px 10px;
  }
  .curves header,
  .series-key {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 18px;
  }
  .curves h2 {
    margin-right: auto;
  }
  .curves header .note {
    flex-basis: 100%;
  }
  .series-key li {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 13px;
    font-weight: 600;
  }
  .curves .plot {
    min-height: 240px;
    margin: 20px 12px 40px 42px;
    font-size: 12px;
  }
  .curves .y-tick {
    right: calc(100% + 10px);
  }
  .curves .x-tick {
    margin-top: 3px;
  }
  .curves .x-title {
    margin-top: 4px;
  }
  .caveat {
    margin-top: 4px;
  }
  .point {
    position: absolute;
    z-index: 1;
    width: 24px;
    height: 24px;
    margin: -12px;
    padding: 5px;
    border-radius: 50%;
  }
  /* Where points overlap, one that can be opened takes the click. */
  .point[aria-disabled="true"] {
    z-index: 0;
    opacity: 1;
  }
  .point svg {
    display: block;
  }
  .point:is(:hover, :focus-visible) {
    z-index: 2;
    padding: 2px;
  }
  .tip {
    position: absolute;
    bottom: 100%;
    left: 0;
    display: none;
    width: max-content;
    max-width: 52cqw;
    padding: 6px 10px;
    border-radius: 8px;
    background: var(--ink);
    color: var(--card);
    text-align: start;
  }
  .tip :first-child {
    font-weight: 650;
  }
  .late .tip {
    right: 0;
    left: auto;
  }
  .high .tip {
    top: 100%;
    bottom: auto;
  }
  .point:is(:hover, :focus-visible):not(.dismissed) .tip {
    display: grid;
  }
  @container (max-width: 600px) {
    .curves {
      padding: 12px;
    }
    .curves .plot {
      margin-inline: 38px 8px;
      font-size: 10.5px;
    }
  }
`;
