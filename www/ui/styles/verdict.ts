import { css } from "lit";

export const verdict = css`
  .preparing {
    display: grid;
    gap: 4px;
    color: var(--muted);
    font-size: 13px;
  }
  .preparing progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .verdict {
    position: relative;
    display: grid;
    grid-area: verdict;
    align-content: space-between;
    gap: 12px;
    padding: 18px 20px 14px;
    border-left: 1px solid var(--rule);
  }
  .headline {
    display: flex;
    align-items: center;
    gap: 14px;
    min-height: 112px;
  }
  .headline h2 {
    margin-bottom: 6px;
    font-size: 24px;
    line-height: 1.15;
    letter-spacing: -0.02em;
    overflow-wrap: anywhere;
  }
  .headline p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }
  .headline p > span:not(.badge) {
    color: var(--muted);
    font-size: 13px;
  }
  .portrait {
    flex: none;
    width: 104px;
  }
  .portrait .picture {
    border-radius: 10px;
  }
  .portrait.unsure {
    opacity: 0.55;
  }
  .ranking h3 {
    display: flex;
    justify-content: space-between;
    margin-bottom: 6px;
    font-size: 12.5px;
  }
  .ranking h3 span {
    color: var(--muted);
    font-weight: 400;
  }
  .ranking li {
    display: grid;
    grid-template-columns: 22px 5.3em 1fr 3em;
    align-items: center;
    gap: 8px;
    padding: 2px 0;
    font-size: 13px;
  }
  .ranking li:first-child {
    font-weight: 650;
  }
  .ranking .picture {
    border-radius: 4px;
  }
  .ranking .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .track span {
    display: block;
    height: 8px;
    border-radius: 4px;
    background: var(--quiet);
  }
  .ranking li:first-child .track span {
    background: var(--accent);
  }
  @container (max-width: 1000px) {
    .verdict {
      grid-template-columns: 1.1fr 1fr;
      align-content: center;
      align-items: center;
      padding-block: 12px;
      border-top: 1px solid var(--rule);
      border-left: 0;
    }
    .headline {
      gap: 12px;
    }
    .headline h2 {
      font-size: 21px;
    }
    .portrait {
      width: 64px;
    }
  }
  @container (max-width: 600px) {
    .verdict {
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 8px;
      height: 100px;
      padding: 0 10px;
    }
    .headline {
      gap: 10px;
      min-height: 0;
    }
    .headline h2 {
      margin-bottom: 4px;
      font-size: 18px;
    }
    .headline p {
      gap: 2px 6px;
      font-size: 12px;
    }
    .headline p > span:not(.badge) {
      font-size: 11px;
      line-height: 1.2;
    }
    .portrait {
      width: 52px;
    }
    .ranking h3,
    .ranking .picture,
    .ranking .track {
      display: none;
    }
    .ranking li {
      grid-template-columns: auto auto;
      justify-content: space-between;
      padding: 1px 0;
      font-size: 11.5px;
    }
  }
  @container (max-width: 350px) {
    .portrait {
      width: 40px;
    }
    .headline h2 {
      font-size: 16px;
    }
  }
`;
