import type { GameModule } from "../module";
import { placeOf, Tictactoe } from "./board";

export const tictactoe: GameModule<"tictactoe"> = {
  Board: Tictactoe,
  describe: ({ move }) => `marks cell ${move}, ${placeOf(move)}`,
  importable: true,
};
