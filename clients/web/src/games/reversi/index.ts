import type { GameModule } from "../module";
import { Reversi } from "./board";

export const reversi: GameModule<"reversi"> = {
  Board: Reversi,
  describe: ({ move }) => `puts a disc on ${move}`,
  describeSetup: ({ position }) => ({ position: !!position && "From a set position" }),
  imports: { formats: "PGN, GGF, WTHOR (.wtb), or a game on each line, such as f5d6c3." },
  extension: "pgn",
  otherFormats: ["ggf"],
  reviews: { inExport: false },
};
