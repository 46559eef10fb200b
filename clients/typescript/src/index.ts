export { ParlorError } from "./errors.js";
export * from "./generated/index.js";
export { Parlor, type ParlorOptions, type Terms } from "./parlor.js";
export type { Tokens } from "./session.js";
export { type PlayOptions, Table, type Turn } from "./table.js";
