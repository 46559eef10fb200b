import type { Cell } from "../grid";
import type { View } from "../module";
import type { Moves } from "./moves";
import { Piece, pieceName } from "./pieces";
import { ends, fileOf, inColour, isEnPassant, type Pieces, rankOf, SQUARES, seatOf } from "./position";

/** The marks that a screen reader is told of. */
const SPOKEN = {
  selected: "selected",
  check: "in check",
  pending: "being sent",
  premove: "premove",
  capture: "capture",
  castle: "castle",
  reachable: "possible premove",
};

/** The squares in the order in which the viewer sees them, each with its piece and its marks. */
export function squares(
  { state, last, legal, you }: View<"chess">,
  { position, pending, premove, selected, targets, canSelect }: Moves,
  pieces: Pieces,
  drag?: { from: string; over?: string },
): Cell[] {
  const cells = SQUARES.map((name) => {
    const letter = pieces[name];
    const move = legal.length > 0 ? targets.get(name) : undefined;
    const marks = {
      dark: (fileOf(name) + rankOf(name)) % 2 === 0,
      last: ends(pending ?? last?.move ?? "").includes(name),
      check: state.check && !pending && letter === inColour("k", position.turn),
      pending: ends(pending ?? "")[1] === name,
      premove: ends(premove ?? "").includes(name),
      movable: canSelect(name),
      selected: name === selected,
      legal: !!move,
      capture: !!move && (letter ? seatOf(letter) !== you : isEnPassant(pieces, move)),
      castle: !!move && seatOf(letter) === you,
      reachable: !move && targets.has(name),
      dragged: name === drag?.from,
      over: name === drag?.over && targets.has(name),
    };
    const notes = Object.entries(SPOKEN).filter(([mark]) => marks[mark as keyof typeof SPOKEN]);
    const label = [name, letter ? pieceName(letter) : "empty", ...notes.map(([, words]) => words)].join(", ");
    return { name, label, marks, content: letter && <Piece key={letter} letter={letter} /> };
  });
  return you === 1 ? cells.reverse() : cells;
}
