/** A state in a link: `#lab=`, then its JSON, deflated with a checksum, in URL-safe base64. */
import { fromBase64, toBase64 } from "../base64.js";
import { briefState, readState } from "./schema.js";
import type { LabState } from "./state.js";

const MARKER = "#lab=";
/** Ten thousand long strokes take less. */
const MOST_BYTES = 20_000_000;

function through(bytes: BodyInit, ...steps: GenericTransformStream[]): Response {
  const body = new Response(bytes).body;
  return new Response(steps.reduce((stream, step) => stream?.pipeThrough(step) ?? null, body));
}

function limit(): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, next) {
      if ((size += chunk.length) > MOST_BYTES) throw new Error("too long");
      next.enqueue(chunk);
    },
  });
}

export function holdsState(link: string): boolean {
  return link.includes(MARKER);
}

/** What follows the page's address in a link to this state. */
export async function fragmentOf(state: LabState): Promise<string> {
  const json = JSON.stringify(briefState(state));
  const bytes = await through(json, new CompressionStream("deflate")).arrayBuffer();
  const code = await toBase64(bytes);
  return MARKER + code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws the cause. Line breaks from a mail program, and punctuation after the link, do no harm. */
export async function stateOfLink(link: string): Promise<LabState> {
  const text = link.slice(link.indexOf(MARKER) + MARKER.length).replace(/\s|%20|%0[AD]/gi, "");
  const [code = ""] = /^[\w-]*/.exec(text) ?? [];
  let given: unknown;
  try {
    const bytes = fromBase64(code.replaceAll("-", "+").replaceAll("_", "/"));
    given = await through(bytes, new DecompressionStream("deflate"), limit()).json();
  } catch (cause) {
    throw new Error("it is damaged, perhaps cut short when it was copied", { cause });
  }
  return readState(given);
}
