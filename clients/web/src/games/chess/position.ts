// What a position looks like, and how a move changes that. Whether it is legal is for the server to say.

/** The letter of the piece on each square that has one, as in a FEN. */
export type Pieces = Record<string, string | undefined>;

export interface Position {
  pieces: Pieces;
  /** The seat on turn. */
  turn: number;
  /** As in a FEN, such as `KQk`. */
  castling: string;
  /** It grows by one with each move. */
  ply: number;
}

const FILES = "abcdefgh";

/** From a8 to h1, as White sees them. */
export const SQUARES = [..."87654321"].flatMap((rank) => [...FILES].map((file) => file + rank));

/** Both count from 0, at a1. */
export const fileOf = (square: string) => FILES.indexOf(square[0]);
export const rankOf = (square: string) => Number(square[1]) - 1;

export const seatOf = (letter?: string) => letter && (letter === letter.toUpperCase() ? 0 : 1);
export const inColour = (kind: string, seat: number) => (seat === 0 ? kind.toUpperCase() : kind);
export const kindAt = (pieces: Pieces, square: string) => pieces[square]?.toLowerCase();

/** The squares that a move in UCI leaves and reaches. */
export const ends = (move: string) => [move.slice(0, 2), move.slice(2, 4)];

/** The number of the move that is to be made. A FEN may leave it out. */
export const moveNumber = (fen?: string | null) => Number(fen?.trim().split(/\s+/)[5]) || 1;

export function readFen(fen: string): Position {
  const [placement, mover, castling] = fen.split(" ");
  const letters = placement.replaceAll("/", "").replace(/\d/g, (empty) => " ".repeat(Number(empty)));
  const pieces = Object.fromEntries(SQUARES.map((name, index) => [name, letters[index].trim() || undefined]));
  const turn = mover === "w" ? 0 : 1;
  return { pieces, turn, castling, ply: moveNumber(fen) * 2 + turn };
}

/** The move that the rook makes, if this one castles. */
export function rookMove(pieces: Pieces, move: string): string | undefined {
  const [from, to] = ends(move);
  if (kindAt(pieces, from) !== "k" || Math.abs(fileOf(to) - fileOf(from)) !== 2) return undefined;
  return to[0] === "g" ? `h${to[1]}f${to[1]}` : `a${to[1]}d${to[1]}`;
}

export function isEnPassant(pieces: Pieces, move: string): boolean {
  const [from, to] = ends(move);
  return kindAt(pieces, from) === "p" && from[0] !== to[0] && !pieces[to];
}

export function after({ pieces, turn, castling, ply }: Position, move: string): Position {
  const [from, to] = ends(move);
  const moved = { ...pieces, [from]: undefined, [to]: move[4] ? inColour(move[4], turn) : pieces[from] };
  if (isEnPassant(pieces, move)) moved[to[0] + from[1]] = undefined;
  const rook = rookMove(pieces, move);
  if (rook) {
    const [corner, beside] = ends(rook);
    Object.assign(moved, { [corner]: undefined, [beside]: pieces[corner] });
  }
  return { pieces: moved, turn: 1 - turn, castling, ply: ply + 1 };
}
