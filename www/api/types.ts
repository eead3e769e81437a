export type * from "./types/clustering.js";
export type * from "./types/experiments.js";
export type * from "./types/marks.js";
export type * from "./types/measuring.js";
export type * from "./types/methods.js";
export type * from "./types/pictures.js";
export type * from "./types/solving.js";
