import type { GameModule } from "../module";
import { Reversi } from "./board";

export const reversi: GameModule<"reversi"> = {
  Board: Reversi,
  describe: ({ move }) => `puts a disc on ${move}`,
  importable: true,
  extension: "pgn",
  otherFormats: ["ggf"],
};
