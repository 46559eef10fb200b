import type { GameModule } from "../module";
import { placeOf, Tictactoe } from "./board";

export const tictactoe: GameModule<"tictactoe"> = {
  Board: Tictactoe,
  describe: ({ move }) => `marks cell ${move}, ${placeOf(move)}`,
  imports: { formats: "PGN, or a game on each line, such as 1 4 2." },
  reviews: { inExport: false },
};
