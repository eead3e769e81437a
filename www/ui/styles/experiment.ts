import { css } from "lit";

export const experiment = css`
  .charts {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr));
    gap: 16px 24px;
    margin-top: 10px;
  }
  .chart {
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
    max-width: 380px;
  }
  .heat .plot {
    flex: none;
    min-height: 0;
    aspect-ratio: 1;
  }
  .heat .picture {
    position: absolute;
    height: 100%;
    aspect-ratio: auto;
    border-radius: 0;
    image-rendering: pixelated;
  }
  .heat .legend {
    margin-inline: 42px 12px;
  }
  .figures.plain {
    max-height: 230px;
    padding-top: 0;
    overflow-y: auto;
  }
  .figures.plain table {
    min-width: 0;
    table-layout: auto;
  }
  .figures.plain th {
    position: sticky;
    top: 0;
    width: auto;
    padding-top: 8px;
    background: var(--card);
  }
  .figures.plain td:first-child {
    padding-left: 0;
    text-align: start;
  }
`;
