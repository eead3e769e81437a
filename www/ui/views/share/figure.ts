/** Draws an answer as a slide: dark on white, whatever the lab's own colours. */
import type { Picture } from "../../../api/core.js";
import { toImageData, type Palette } from "../../../api/pictures.js";
import type { Figure, Panel } from "../../core/shareable.js";
import { SCRIPT } from "../../widgets/formula.js";

type Pen = CanvasRenderingContext2D;

const [WIDTH, HEIGHT, MARGIN] = [1920, 1080, 90];
const CELL = { width: 512, height: 616, top: 312, gap: 102 };
const [INK, MUTED, RULE] = ["#1c1e26", "#565963", "#c9c7c0"];
const TONES = { right: "#0c6b47", wrong: "#b3261e", unsure: "#7a5200", named: MUTED };
const sans = (size: number, weight = 400): string =>
  `${weight} ${size}px system-ui, "Segoe UI", "Noto Sans", sans-serif`;
const serif = (size: number): string => `${size}px "STIX Two Text", Cambria, "Noto Serif", serif`;

/** Writes from `x`, squeezed if it would pass `end`, and returns where it stopped. */
function write(pen: Pen, text: string, x: number, y: number, end = WIDTH - MARGIN): number {
  pen.fillText(text, x, y, end - x);
  return Math.min(x + pen.measureText(text).width, end);
}

function setStyle(pen: Pen, font: string, fillStyle = INK): void {
  Object.assign(pen, { font, fillStyle });
}

function writeFormula(pen: Pen, formula: string, x: number, y: number): void {
  for (const piece of formula.split(SCRIPT)) {
    const isScript = SCRIPT.test(piece);
    setStyle(pen, serif(isScript ? 24 : 34), MUTED);
    const drop = piece.startsWith("_") ? 8 : -13;
    x = isScript ? write(pen, piece.slice(2, -1), x, y + drop) : write(pen, piece, x, y);
  }
}

function newPen(width: number, height: number): Pen {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!pen) throw new Error("The browser would not draw the figure.");
  return pen;
}

function stamp(pen: Pen, picture: Picture, palette: Palette, box: DOMRect): void {
  const source = newPen(picture.width, picture.height);
  source.putImageData(toImageData(picture, palette), 0, 0);
  // Square pixels are crisp, but only a whole zoom keeps them equal.
  pen.imageSmoothingEnabled = box.width % picture.width !== 0;
  pen.drawImage(source.canvas, box.x, box.y, box.width, box.height);
  Object.assign(pen, { strokeStyle: RULE, lineWidth: 2 });
  pen.strokeRect(box.x - 1, box.y - 1, box.width + 2, box.height + 2);
}

function drawLegend(pen: Pen, palette: Palette, { x, width, right, bottom }: DOMRect): void {
  const { low, high } = palette;
  const data = Float32Array.from({ length: 256 }, (_, at) => low + ((high - low) * at) / 255);
  stamp(pen, { width: 256, height: 1, data }, palette, new DOMRect(x, bottom + 16, width, 16));
  setStyle(pen, sans(26), MUTED);
  const lighter = `lighter +${high}`;
  write(pen, `−${-low} darker`, x, bottom + 64);
  write(pen, lighter, right - pen.measureText(lighter).width, bottom + 64);
}

function drawPanel(pen: Pen, panel: Panel, left: number): void {
  const { title, notation, picture, palette, note } = panel;
  const most = Math.min(CELL.width / picture.width, CELL.height / picture.height);
  const zoom = Math.floor(most) > 0.8 * most ? Math.floor(most) : most;
  const [width, height] = [Math.round(picture.width * zoom), Math.round(picture.height * zoom)];
  const [x, y] = [left + ((CELL.width - width) >> 1), CELL.top + ((CELL.height - height) >> 1)];
  const box = new DOMRect(x, y, width, height);
  stamp(pen, picture, palette, box);
  setStyle(pen, sans(36, 650));
  writeFormula(pen, notation, write(pen, title, x, y - 20) + 16, y - 20);
  if (note === undefined) return drawLegend(pen, palette, box);
  setStyle(pen, sans(28), MUTED);
  write(pen, note, x, box.bottom + 44, left + CELL.width + CELL.gap / 2);
}

export function drawFigure(figure: Figure): HTMLCanvasElement {
  const { title, remark, method, formula, panels, signs, credit = "" } = figure;
  const pen = newPen(WIDTH, HEIGHT);
  Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  setStyle(pen, sans(68, 650));
  const titleEnd = write(pen, title, MARGIN, 112, 0.6 * WIDTH);
  setStyle(pen, sans(40, 600), TONES[remark.outcome ?? "named"]);
  write(pen, remark.text, titleEnd + 32, 112);
  setStyle(pen, sans(32));
  write(pen, method, MARGIN, 170);
  writeFormula(pen, formula, MARGIN, 220);
  for (const [index, panel] of panels.entries()) {
    const left = MARGIN + index * (CELL.width + CELL.gap);
    drawPanel(pen, panel, left);
    setStyle(pen, sans(72), MUTED);
    const sign = signs[index] ?? "";
    const x = left + CELL.width + (CELL.gap - pen.measureText(sign).width) / 2;
    write(pen, sign, x, CELL.top + CELL.height / 2 + 24);
  }
  setStyle(pen, sans(22), MUTED);
  write(pen, `Made with Occlusion Lab. ${credit}`, MARGIN, HEIGHT - 34);
  return pen.canvas;
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The browser made no PNG.")))),
  );
}
