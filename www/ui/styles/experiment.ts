import { css } from "lit";

export const experiment = css`
  .charts {
    display: flex;
    flex-wrap: wrap;
    gap: 16px 18px;
  }
  .chart {
    flex: 1 1 300px;
    margin-top: 10px;
    display: flex;
    flex-direction: column;
    gap: 2px;
  }
  .chart h3 {
    font-size: 13.5px;
  }
  .chart .plot {
    margin-top: 8px;
  }
  .chart .line.dots {
    stroke-dasharray: none;
  }
  .chart.heat {
    flex-basis: 150px;
    max-width: 380px;
  }
  .lines .plot {
    min-height: 280px;
  }
  .heat .plot {
    margin-inline: 28px 0;
    flex: none;
    min-height: 0;
    aspect-ratio: 1;
  }
  .heat .picture {
    position: absolute;
    height: 100%;
    aspect-ratio: auto;
    border-radius: 0;
    background: repeating-linear-gradient(135deg, var(--card) 0 5px, var(--rule) 5px 6px);
    image-rendering: pixelated;
  }
  .heat .legend {
    margin-inline: 28px 0;
  }
  .figures.plain {
    padding-top: 0;
  }
  .figures.plain table {
    min-width: 0;
    table-layout: auto;
  }
  .figures.plain th {
    width: auto;
    padding-top: 8px;
  }
  .figures.plain td:first-child {
    padding-left: 0;
    text-align: start;
  }
  @container (min-width: 821px) {
    .measure:has(.charts) {
      grid-template: "setup curves" auto "setup figures" 1fr "csv figures" auto / 290px minmax(
          0,
          1fr
        );
    }
  }
`;
