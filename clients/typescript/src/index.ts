export type { CustomCell, CustomDrawing, CustomGame, CustomRandom, CustomStart } from "./custom.js";
export { isFinal, ParlorError } from "./errors.js";
export { Feed, type Followed, type FollowOptions } from "./feed.js";
export * from "./generated/index.js";
export { Parlor, type ParlorOptions, type SeekTerms, type Terms, type TournamentTerms } from "./parlor.js";
export type { ReviewOptions } from "./reviews.js";
export type { Tokens } from "./session.js";
export { type PlayOptions, Table, type Turn } from "./table.js";
export { TournamentHandle } from "./tournament.js";
