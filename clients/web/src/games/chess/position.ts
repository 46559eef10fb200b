// What a position looks like, and how a move changes that. Whether it is legal is for the server to say.

/** The letter of the piece on each square that has one, as in a FEN. */
export type Pieces = Record<string, string | undefined>;

export interface Position {
  pieces: Pieces;
  /** The seat on turn. */
  turn: number;
  /** The squares of the rooks that may still castle. */
  castlers: string[];
  /** Whether castling is written as the king taking its rook. */
  isChess960: boolean;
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

/** In X-FEN, `K` and `Q` name the outermost rook on that side, and any other goes by its file. */
function castlerOf(pieces: Pieces, right: string): string | undefined {
  const seat = seatOf(right) || 0;
  const rooks = SQUARES.filter((name) => name[1] === "18"[seat] && pieces[name] === inColour("r", seat));
  const letter = right.toLowerCase();
  if (letter === "k") return rooks.at(-1);
  return rooks.find((name) => letter === "q" || name[0] === letter);
}

export function readFen(fen: string, isChess960: boolean): Position {
  const [placement, mover, rights] = fen.split(" ");
  const letters = placement.replaceAll("/", "").replace(/\d/g, (empty) => " ".repeat(Number(empty)));
  const pieces = Object.fromEntries(SQUARES.map((name, index) => [name, letters[index].trim() || undefined]));
  const turn = mover === "w" ? 0 : 1;
  const castlers = [...rights].flatMap((right) => castlerOf(pieces, right) ?? []);
  return { pieces, turn, castlers, isChess960, ply: moveNumber(fen) * 2 + turn };
}

/** The king and the rook each go from one square to another, which in Chess960 may be the same. */
export interface Castling {
  move: string;
  king: [from: string, to: string];
  rook: [from: string, to: string];
}

/** Those that the piece on a square has the right to, whatever stands in the way. */
export function castlingsFrom({ pieces, castlers, isChess960 }: Position, from: string): Castling[] {
  const isOwn = (rook: string) =>
    kindAt(pieces, from) === "k" && seatOf(pieces[rook]) === seatOf(pieces[from]);
  return castlers.filter(isOwn).map((rook) => {
    const [kingTo, rookTo] = [...(rook > from ? "gf" : "cd")].map((file) => file + from[1]);
    return { move: from + (isChess960 ? rook : kingTo), king: [from, kingTo], rook: [rook, rookTo] };
  });
}

export const castlingOf = (position: Position, move: string) =>
  castlingsFrom(position, ends(move)[0]).find((castling) => castling.move === move);

export function isEnPassant(pieces: Pieces, move: string): boolean {
  const [from, to] = ends(move);
  return kindAt(pieces, from) === "p" && from[0] !== to[0] && !pieces[to];
}

function piecesAfter(position: Position, move: string): Pieces {
  const { pieces, turn } = position;
  const castling = castlingOf(position, move);
  if (castling) {
    const { king, rook } = castling;
    const lifted = { ...pieces, [king[0]]: undefined, [rook[0]]: undefined };
    return { ...lifted, [king[1]]: pieces[king[0]], [rook[1]]: pieces[rook[0]] };
  }
  const [from, to] = ends(move);
  const moved = { ...pieces, [from]: undefined, [to]: move[4] ? inColour(move[4], turn) : pieces[from] };
  if (isEnPassant(pieces, move)) moved[to[0] + from[1]] = undefined;
  return moved;
}

export function after(position: Position, move: string): Position {
  const { turn, ply } = position;
  const lost = [...ends(move), ...castlingsFrom(position, ends(move)[0]).map(({ rook }) => rook[0])];
  const castlers = position.castlers.filter((rook) => !lost.includes(rook));
  return { ...position, pieces: piecesAfter(position, move), turn: 1 - turn, castlers, ply: ply + 1 };
}
