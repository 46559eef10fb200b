import type { GameModule } from "../module";
import { Chess } from "./board";
import { moveNumber } from "./position";
import { describe } from "./words";

export const chess: GameModule<"chess"> = {
  Board: Chess,
  takesPremoves: true,
  describe,
  firstNumber: ({ fen }) => moveNumber(fen),
  importable: true,
  extension: "pgn",
};
