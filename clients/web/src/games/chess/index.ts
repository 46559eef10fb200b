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
  options: [
    {
      label: "Variant",
      name: "chess960",
      choices: [
        [undefined, "Standard"],
        [true, "Chess960"],
      ],
    },
  ],
  numbers: [
    {
      label: "Position, 0 to 959",
      name: "position",
      range: [0, 959],
      placeholder: "Random",
      applies: ({ chess960 }) => !!chess960,
    },
  ],
  describeSetup: ({ fen, chess960, position }) => ({
    chess960: chess960 && "Chess960",
    position:
      chess960 && !fen && (typeof position === "number" ? `Position ${position}` : "A random position"),
    fen: !!fen && "From a set position",
  }),
  title: ({ chess960, position }) =>
    chess960 ? `Chess960${typeof position === "number" ? ` #${position}` : ""}` : undefined,
  imports: {
    formats: "PGN, with one game or many.",
    pieces: { languages: LANGUAGES, hint: "For king, queen, rook, bishop and knight, such as KDTLS." },
  },
  extension: "pgn",
  reviews: { inExport: true },
};
