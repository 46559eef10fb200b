import type { GameModule } from "../module";
import { Chess } from "./board";

export const chess: GameModule<"chess"> = {
  Board: Chess,
  importable: true,
  extension: "pgn",
};
