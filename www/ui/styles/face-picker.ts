import { css } from "lit";

export const facePicker = css`
  .face-actions {
    display: flex;
    flex: none;
    gap: inherit;
  }
  .face-picker {
    width: min(1200px, 94vw);
    max-width: none;
    max-height: 88vh;
    padding: 0;
    border: 1px solid var(--rule);
    border-radius: 16px;
    background: var(--card);
    color: inherit;
    white-space: normal;
    scroll-padding-block: 84px 12px;
    box-shadow: 0 20px 60px #0005;
  }
  .face-picker::backdrop {
    background: #0b0d1299;
  }
  .face-picker header {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 10px 10px 10px 16px;
    background: var(--card);
  }
  .face-picker h2 {
    white-space: nowrap;
  }
  .face-picker .icon-button {
    margin-left: auto;
  }
  .thumbnails {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(58px, 1fr));
    gap: 6px;
    padding: 4px 16px 16px;
  }
  .thumbnails button {
    border-radius: 6px;
  }
  .thumbnails button:is(:hover, [aria-pressed="true"]) {
    box-shadow: 0 0 0 4px var(--accent);
  }
  .thumbnails button:focus-visible {
    position: relative;
    outline: 3px solid var(--ink);
    outline-offset: 3px;
  }
  @container (max-width: 600px) {
    .face-picker header {
      flex-wrap: wrap;
      row-gap: 0;
    }
    .face-picker header .note {
      flex-basis: 100%;
      order: 1;
    }
  }
`;
