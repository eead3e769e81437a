import { css } from "lit";

/** This face's verdicts, beside the rates over all faces. */
export const lessonResults = css`
  .results {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  .results :is(th, td) {
    padding: 3px 8px 3px 0;
    text-align: start;
  }
  .results thead th {
    padding-top: 0;
    color: var(--muted);
    font-size: 12.5px;
    font-weight: 400;
  }
  .results thead th:first-child {
    width: 24%;
  }
  .results thead th:last-child {
    width: 44%;
  }
  .results tbody tr {
    height: 32px;
    border-top: 1px solid var(--rule);
  }
  .results td > span {
    vertical-align: middle;
  }
  .tally {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 2px 10px;
    font-variant-numeric: tabular-nums;
  }
  .tally > :last-child {
    min-width: 10.5em;
    text-align: end;
  }
  .tally.counting {
    color: var(--muted);
  }
  .tally-bar {
    height: 12px;
    border: 1px solid var(--muted);
    border-radius: 6px;
    background: linear-gradient(
      to right,
      var(--accent) var(--hits),
      var(--rule) 0 var(--done),
      transparent 0
    );
    forced-color-adjust: none;
  }
  @container (max-width: 600px) {
    .results {
      font-size: 12.5px;
    }
    .results td > span:last-child {
      display: block;
    }
    .tally {
      grid-template-columns: 1fr;
    }
    .tally > :last-child {
      text-align: start;
    }
  }
`;
