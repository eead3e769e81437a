import { css } from "lit";

export const measure = css`
  .measure {
    display: grid;
    grid-template: "setup curves" 1fr "csv figures" auto / 290px minmax(0, 1fr);
    min-height: 626px;
  }
  .setup {
    display: flex;
    flex-direction: column;
    grid-area: setup;
    gap: 18px;
    padding: 16px 20px;
    border-right: 1px solid var(--rule);
  }
  .setup fieldset {
    min-width: 0;
    border: 0;
  }
  .setup legend {
    margin-bottom: 4px;
    font-weight: 650;
  }
  .setup summary {
    padding-block: 6px;
    color: var(--muted);
    font-size: 13px;
    cursor: pointer;
  }
  .field {
    display: grid;
    gap: 6px;
  }
  .method-boxes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(116px, 1fr));
    column-gap: 14px;
  }
  .method-box {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 30px;
    font-size: 13px;
    white-space: nowrap;
    cursor: pointer;
  }
  .method-box input {
    flex: none;
    width: 16px;
    height: 16px;
    margin: 0;
    accent-color: var(--accent);
  }
  .method-box .swatch {
    width: 34px;
  }
  .method-box input:not(:checked) ~ .swatch {
    visibility: hidden;
  }
  .run {
    display: grid;
    gap: 8px;
    font-size: 13px;
  }
  .run p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }
  .run progress {
    width: 100%;
    height: 6px;
    overflow: hidden;
    border: 0;
    border-radius: 3px;
    background: var(--rule);
    appearance: none;
  }
  .run progress::-webkit-progress-bar {
    background: none;
  }
  .run progress::-webkit-progress-value {
    background: var(--accent);
  }
  .run progress::-moz-progress-bar {
    background: var(--accent);
  }
  .measure .button {
    justify-content: center;
    font-size: 13px;
  }
  .csv {
    display: grid;
    grid-area: csv;
    grid-template-columns: 1fr 1fr;
    align-content: end;
    gap: 6px 8px;
    padding: 0 20px 16px;
    border-right: 1px solid var(--rule);
    white-space: nowrap;
  }
  .csv .note {
    grid-column: 1 / -1;
    order: -1;
    min-height: 1.4em;
    white-space: normal;
  }
  .figures {
    grid-area: figures;
    padding: 6px 20px 10px;
    overflow-x: auto;
    border-top: 1px solid var(--rule);
    border-bottom-right-radius: 14px;
    /* A shadow marks each side with more to see. At the table's ends, a patch scrolls over it. */
    background:
      linear-gradient(var(--card) 0 0) left / 24px 100% no-repeat local,
      linear-gradient(var(--card) 0 0) right / 24px 100% no-repeat local,
      linear-gradient(to right, var(--quiet), transparent) left / 14px 100% no-repeat,
      linear-gradient(to left, var(--quiet), transparent) right / 14px 100% no-repeat;
  }
  .figures table {
    width: 100%;
    min-width: 720px;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }
  .figures :is(th, td) {
    padding: 3px 6px;
  }
  .figures thead {
    color: var(--muted);
    font-size: 12px;
  }
  .figures tbody tr {
    border-top: 1px solid var(--rule);
  }
  .figures th:first-child {
    width: 110px;
    padding-left: 0;
    text-align: start;
  }
  .figures th span {
    display: flex;
    gap: 8px;
  }
  .figures td .link {
    vertical-align: top;
  }
  .figures td .note {
    display: block;
    font-size: 10.5px;
    line-height: 1.1;
  }
  @container (max-width: 820px) {
    .measure {
      grid-template: "curves" "setup" "figures" "csv" / minmax(0, 1fr);
    }
    .setup {
      gap: 10px;
      border-top: 1px solid var(--rule);
    }
    .setup,
    .csv,
    .figures {
      padding-inline: 12px;
      border-right: 0;
    }
    .figures {
      border-radius: 0;
    }
    .run {
      order: -1;
    }
  }
`;
