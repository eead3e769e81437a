import type { Answer } from "../worker/protocol.js";
import type { Solution } from "./recognise/main-solve.js";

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

export function resultEvent({ question, answer, settled }: Solution): CustomEvent<ResultDetail> {
  const { label, confident, status, iterations, objective } = answer;
  const { method, truth, painting } = question;
  return new CustomEvent("result", {
    bubbles: true,
    composed: true,
    detail: {
      method: method.name,
      label,
      confident,
      truth,
      covered: painting.covered,
      settled,
      status,
      iterations,
      objective,
    },
  });
}
