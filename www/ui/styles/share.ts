import { css } from "lit";

/** What the "Share" dialog adds to the look of "Your pictures". */
export const share = css`
  .share .stack {
    grid-template-columns: minmax(0, 1fr);
    gap: 7px;
  }
  .share .audience {
    padding-bottom: 8px;
    border-bottom: 1px solid var(--rule);
  }
  .share .audience h3,
  .share .audience .chip:last-of-type {
    margin-right: 6px;
  }
  .share summary {
    width: fit-content;
    padding: 3px 0;
    color: var(--muted);
    cursor: pointer;
  }
  .part-list {
    columns: 230px;
  }
  .ways-out {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 340px;
    gap: 18px 28px;
  }
  .share .ways-out > div {
    gap: 16px;
  }
  .share .caution {
    padding: 8px 12px;
    font-size: 13px;
  }
  .snippet {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 4px 8px;
    margin-top: 6px;
  }
  .snippet p {
    grid-column: 1 / -1;
  }
  .snippet .button {
    min-width: 140px;
  }
  .copy-field {
    width: 100%;
    margin: 0;
    padding: 2px 8px;
    border: 1px solid var(--muted);
    border-radius: 8px;
    background: var(--well);
    color: inherit;
    font:
      12px/1.65 ui-monospace,
      monospace;
    word-break: break-all;
    resize: vertical;
  }
  .figure-preview {
    width: 100%;
    aspect-ratio: 16 / 9;
    border: 1px solid var(--rule);
    border-radius: 8px;
  }
  .pictures.share .foot.silent {
    padding-block: 0;
    border: 0;
  }
  @media (max-width: 760px) {
    .ways-out {
      grid-template-columns: minmax(0, 1fr);
    }
    .share .audience h3 {
      flex-basis: 100%;
    }
  }
  @media (max-width: 420px) {
    .snippet {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;
