import type { GameModule } from "../module";
import { Tictactoe } from "./board";

export const tictactoe: GameModule<"tictactoe"> = {
  Board: Tictactoe,
  importable: true,
};
