import { css } from "lit";

/** The lesson's steps and words. */
export const lesson = css`
  .lesson-steps {
    display: flex;
    gap: 4px;
  }
  .lesson-steps button {
    flex: 1;
    min-height: 32px;
    border: 1px solid var(--rule);
    border-radius: 10px;
    background: var(--card);
    white-space: nowrap;
  }
  .lesson-steps [aria-current="step"] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .lesson {
    display: grid;
    grid-template: "story bench" auto "quiz bench" 1fr / minmax(0, 3fr) minmax(0, 5fr);
  }
  .story,
  .quiz,
  .quiz .answer {
    display: grid;
    align-content: start;
    gap: 8px;
  }
  .story {
    grid-area: story;
    padding: 16px 22px 0;
    font-size: 14.5px;
  }
  .story h2 {
    outline: none;
    font-size: 21px;
    letter-spacing: -0.015em;
  }
  .lesson math {
    font-size: 1.1em;
  }
  .story math[display="block"] {
    math-style: compact;
    margin: 2px 0;
    font-size: 1.35em;
  }
  .quiz {
    grid-area: quiz;
    grid-template-columns: 1fr auto;
    padding: 12px 22px 14px;
  }
  .question {
    grid-column: 1 / -1;
    padding-top: 12px;
    border-top: 1px solid var(--rule);
    font-size: 15.5px;
    font-weight: 650;
  }
  .quiz .answer {
    grid-area: 2 / 1 / auto / -1;
  }
  .quiz .answer .button {
    justify-self: start;
    border-color: var(--accent);
    color: var(--accent);
  }
  .quiz .next {
    grid-area: 2 / 2;
    align-self: start;
    padding-right: 6px;
  }
  @media (forced-colors: active) {
    .lesson-steps [aria-current="step"] {
      border: 3px solid Highlight;
    }
  }
  @container (max-width: 900px) {
    .lesson {
      grid-template: "story" "bench" "quiz" / minmax(0, 1fr);
    }
    .story {
      padding-bottom: 12px;
    }
    .question {
      padding-top: 0;
      border: 0;
    }
  }
  @container (max-width: 760px) {
    .lesson-steps span {
      display: none;
    }
    .story,
    .quiz {
      padding-inline: 12px;
    }
  }
`;
