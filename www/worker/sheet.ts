/** Pictures of one size laid out in a grid, so that one surface can paint them all. */
import { stack, type Picture } from "../api/core.js";

export interface Grid {
  columns: number;
  rows: number;
}

/** Where each row of a tile starts in the sheet. */
function rowStarts(index: number, width: number, height: number, { columns }: Grid): number[] {
  const [left, top] = [(index % columns) * width, Math.floor(index / columns) * height];
  return Array.from({ length: height }, (_, y) => (top + y) * columns * width + left);
}

export function toSheet(tiles: Picture[], grid: Grid): Picture {
  const { width = 0, height = 0 } = tiles[0] ?? {};
  const data = new Float32Array(width * height * grid.columns * grid.rows);
  tiles.forEach((tile, index) => {
    rowStarts(index, width, height, grid).forEach((start, y) =>
      data.set(tile.data.subarray(y * width, (y + 1) * width), start),
    );
  });
  return { width: width * grid.columns, height: height * grid.rows, data };
}

export function tileSize(sheet: Picture, grid: Grid): [width: number, height: number] {
  return [sheet.width / grid.columns, sheet.height / grid.rows];
}

export function toTiles(sheet: Picture, grid: Grid): Picture[] {
  const [width, height] = tileSize(sheet, grid);
  return Array.from({ length: grid.columns * grid.rows }, (_, index) => {
    const data = new Float32Array(width * height);
    rowStarts(index, width, height, grid).forEach((start, y) =>
      data.set(sheet.data.subarray(start, start + width), y * width),
    );
    return { width, height, data };
  });
}

/** A column for each tile. A picture with no grid is its own matrix. */
export function toMatrix(picture: Picture, grid?: Grid): Picture {
  return grid ? stack(toTiles(picture, grid)) : picture;
}

/** With NaN wherever there is any cover. */
export function withGaps(picture: Picture, cover: Float32Array): Picture {
  return { ...picture, data: cover.map((amount, at) => (amount ? NaN : picture.data[at])) };
}
