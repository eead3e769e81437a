import { css } from "lit";

export const compare = css`
  .compare {
    display: grid;
    grid-template-columns: 110px minmax(0, 1fr);
    gap: 10px;
  }
  .compare header {
    display: grid;
    align-content: center;
    gap: 2px;
    padding-left: 6px;
  }
  .compare ul {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }
  .compare li {
    position: relative;
    display: grid;
    flex: 1 1 250px;
    grid-template-columns: 66px minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    padding: 8px;
  }
  /* A formula that does not fit wraps out of sight, which is better than half of one. */
  .compare h3 {
    display: flex;
    flex-wrap: wrap;
    height: 25px;
    overflow: clip;
    overflow-clip-margin: 4px;
    align-items: baseline;
    gap: 12px 10px;
    white-space: nowrap;
    margin-bottom: 4px;
    padding-right: 22px;
  }
  .compare .formula {
    color: var(--muted);
    font-size: 15px;
  }
  .finding {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 6px;
    margin-bottom: 4px;
    font-size: 12.5px;
  }
  .compare .icon-button {
    position: absolute;
    top: 6px;
    right: 6px;
    width: 26px;
    height: 26px;
    color: var(--muted);
  }
  .compare .icon-button .icon {
    width: 14px;
  }
  /* The delay keeps a quick answer from flickering. */
  .compare [aria-busy="true"] :is(.picture, .finding) {
    opacity: 0.35;
    transition: opacity 0.2s 0.2s;
  }
  @container (max-width: 1000px) {
    .compare {
      grid-template-columns: minmax(0, 1fr);
      gap: 6px;
    }
    .compare header {
      display: flex;
      align-items: baseline;
      gap: 10px;
    }
    .compare select {
      width: 80px;
      margin-left: auto;
    }
  }
`;
