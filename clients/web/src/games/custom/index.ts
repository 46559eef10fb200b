import { isolated, readable } from "../../words/foreign";
import type { GameModule } from "../module";
import { Custom } from "./board";

/** Plays every game that the server's operator has added. */
export const custom: GameModule<"custom"> = {
  Board: Custom,
  seats: ({ seats }) => seats ?? undefined,
  describe: ({ notation }) => (notation === "?" ? "makes a hidden move" : `plays ${isolated(notation)}`),
  describeSetup: ({ seats, options }) => ({
    seats: !!seats && `${seats} players`,
    options: Object.keys(options ?? {}).length > 0 && readable(options),
  }),
};
