import type { Method, Painting } from "../../api/core.js";
import type { Answer } from "../../worker/protocol.js";

export interface ResultDetail extends Pick<
  Answer,
  "label" | "confident" | "status" | "iterations" | "objective"
> {
  method: string;
  /** The probe's own label, if known. */
  truth?: string;
  /** The share of pixels painted, from 0 to 1. */
  covered: number;
  /** False during a drag. A settled result always follows. */
  settled: boolean;
}

export function resultEvent(
  { label, confident, status, iterations, objective }: Answer,
  { method, truth, painting: { covered } }: { method: Method; truth?: string; painting: Painting },
  settled: boolean,
): CustomEvent<ResultDetail> {
  const detail = { label, confident, truth, covered, settled, status, iterations, objective };
  return new CustomEvent("result", {
    bubbles: true,
    composed: true,
    detail: { method: method.name, ...detail },
  });
}
