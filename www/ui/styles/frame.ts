import { css } from "lit";

export const frame = css`
  .lab {
    max-width: 1560px;
    margin: 0 auto;
    padding: 0 24px;
  }
  .view {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .masthead {
    display: flex;
    align-items: center;
    gap: 10px;
    height: 54px;
  }
  .logo {
    flex: none;
    width: 28px;
  }
  .masthead h1 {
    font-size: 19px;
    letter-spacing: -0.015em;
    white-space: nowrap;
  }
  .masthead > p {
    margin-left: 6px;
    color: var(--muted);
  }
  .tabs {
    display: flex;
    margin-left: 10px;
    padding: 3px;
    border-radius: 11px;
    background: var(--rule);
  }
  .tabs button {
    min-height: 28px;
    padding: 0 14px;
    border-radius: 8px;
    font-weight: 550;
  }
  .tabs [aria-selected="true"] {
    background: var(--card);
    box-shadow: 0 1px 2px #0003;
    color: var(--accent);
  }
  .colophon {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 24px;
    padding: 8px 4px;
    color: var(--muted);
    font-size: 11.5px;
  }
  .complaint {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    margin-bottom: 10px;
    padding: 4px 4px 4px 14px;
    border-radius: 10px;
    background: var(--unsure-wash);
    color: var(--unsure);
    overflow-wrap: anywhere;
  }
  .notice {
    display: grid;
    place-content: center;
    gap: 8px;
    min-height: 200px;
    padding: 24px;
  }
  .loading {
    min-height: 460px;
    color: var(--muted);
  }
  @container (max-width: 1320px) {
    .masthead > p {
      margin-left: 2px;
      font-size: 13px;
    }
  }
  @container (max-width: 1260px) {
    .masthead > p {
      display: none;
    }
  }
  @container (max-width: 600px) {
    .lab {
      padding: 0 8px;
    }
    .masthead {
      height: 48px;
      padding-left: 4px;
    }
    .tabs {
      margin-left: 0;
    }
    .tabs button {
      padding: 0 10px;
      font-size: 13px;
    }
  }
  @container (max-width: 680px) {
    .masthead h1 {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @container (max-width: 460px) {
    .masthead {
      gap: 4px;
      padding-left: 0;
    }
    .tabs button {
      padding: 0 7px;
      font-size: 12.5px;
    }
  }
  @container (max-width: 350px) {
    .logo {
      display: none;
    }
  }
`;
