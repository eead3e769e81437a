#!/usr/bin/env node
import { parseArgs } from "node:util";
import { serve } from "./serve.js";

const DEFAULT_PORT = "8470";
const USAGE = `Usage: occlusion-lab [--port NUMBER]

Serves Occlusion Lab to this machine only, and prints its address.
The port is --port, else $PORT, else ${DEFAULT_PORT}; if it is busy, or 0, any free one.`;

function readOptions() {
  const { values } = parseArgs({
    options: {
      port: { type: "string", short: "p", default: process.env.PORT || DEFAULT_PORT },
      help: { type: "boolean", short: "h" },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`The port must be a whole number up to 65535, not "${values.port}".`);
  }
  return { port: Number(values.port), help: values.help };
}

try {
  const { port, help } = readOptions();
  console.log(help ? USAGE : `Occlusion Lab is at ${await serve(port)} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  process.exitCode = 1;
}
