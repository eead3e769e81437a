// The package's entry point.
import bytes from "inline:wasm";
import { loadOnFirstUse } from "./module.js";

loadOnFirstUse(bytes);

export * from "./core.js";
