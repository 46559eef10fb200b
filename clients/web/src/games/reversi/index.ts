import type { GameModule } from "../module";
import { Reversi } from "./board";

export const reversi: GameModule<"reversi"> = {
  Board: Reversi,
  importable: true,
  extension: "pgn",
};
