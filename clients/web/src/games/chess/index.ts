import type { GameModule } from "../module";
import { Chess } from "./board";
import { LANGUAGES } from "./languages";
import { moveNumber } from "./position";
import { describe } from "./words";

export const chess: GameModule<"chess"> = {
  Board: Chess,
  takesPremoves: true,
  describe,
  firstNumber: ({ fen }) => moveNumber(fen),
  describeSetup: ({ fen }) => ({ fen: !!fen && "From a set position" }),
  imports: {
    formats: "PGN, with one game or many.",
    pieces: { languages: LANGUAGES, hint: "For king, queen, rook, bishop and knight, such as KDTLS." },
  },
  extension: "pgn",
};
