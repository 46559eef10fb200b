import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../module";
import {
  type Castling,
  castlingsFrom,
  fileOf,
  inColour,
  kindAt,
  type Position,
  rankOf,
  SQUARES,
  seatOf,
} from "./position";

function isOnLine({ pieces }: Position, from: string, to: string, seat: number): boolean {
  const right = fileOf(to) - fileOf(from);
  const ahead = (rankOf(to) - rankOf(from)) * (seat === 0 ? 1 : -1);
  const [wide, far] = [Math.abs(right), Math.abs(ahead)];
  const [isStraight, isDiagonal] = [wide * far === 0, wide === far];
  switch (kindAt(pieces, from)) {
    case "p":
      if (wide > 0) return wide === 1 && ahead === 1;
      return seatOf(pieces[to]) !== seat && (ahead === 1 || (ahead === 2 && from[1] === "27"[seat]));
    case "n":
      return wide * far === 2;
    case "b":
      return isDiagonal;
    case "r":
      return isStraight;
    case "q":
      return isStraight || isDiagonal;
    default:
      return Math.max(wide, far) === 1;
  }
}

/** The squares strictly between two on a line. A knight's move has none. */
function between(from: string, to: string): string[] {
  const [right, up] = [fileOf(to) - fileOf(from), rankOf(to) - rankOf(from)];
  if (Math.abs(right * up) === 2) return [];
  const [start, step] = [SQUARES.indexOf(from), Math.sign(right) - 8 * Math.sign(up)];
  const length = Math.max(Math.abs(right), Math.abs(up)) - 1;
  return Array.from({ length }, (_, index) => SQUARES[start + step * (index + 1)]);
}

/** Whether no other piece of the same side stands where the king or the rook must go. */
function hasRoom({ pieces }: Position, { king, rook }: Castling, seat: number): boolean {
  const way = [king, rook].flatMap(([from, to]) => [...between(from, to), to]);
  return way.every((square) => square === king[0] || square === rook[0] || seatOf(pieces[square]) !== seat);
}

/**
 * The moves that a piece might have after the opponent's. The opponent's pieces may get out of its
 * way, and one of its own side may be taken, so that it can take back.
 */
export function premovesFrom(position: Position, from: string, seat: number): string[] {
  const { pieces } = position;
  if (seatOf(pieces[from]) !== seat) return [];
  const promotes = (to: string) => kindAt(pieces, from) === "p" && "18".includes(to[1]);
  const plain = SQUARES.filter((to) => to !== from && pieces[to] !== inColour("k", seat))
    .filter((to) => isOnLine(position, from, to, seat))
    .filter((to) => between(from, to).every((square) => seatOf(pieces[square]) !== seat))
    .map((to) => from + to + (promotes(to) ? "q" : ""));
  const castlings = castlingsFrom(position, from).filter((castling) => hasRoom(position, castling, seat));
  return [...new Set([...plain, ...castlings.map(({ move }) => move)])];
}

/** Keeps one move for the viewer's next turn, and plays it then if it is legal. */
export function usePremove(
  { legal, play, isPlaying, you }: View<"chess">,
  { ply, turn }: Position,
): [move: string | undefined, queue: (move?: string) => void] {
  const [queued, setQueued] = useState<{ move: string; made: number; due: number }>();
  // Any other position comes of a takeback, or of the move before it being refused.
  const holds = !!queued && isPlaying && (ply === queued.made || ply === queued.due);
  useLayoutEffect(() => {
    if (!queued || (holds && legal.length === 0)) return;
    setQueued(undefined);
    if (holds && legal.includes(queued.move)) play(queued.move);
  });
  const queue = (move?: string) =>
    setQueued(move ? { move, made: ply, due: turn === you ? ply : ply + 1 } : undefined);
  return [holds ? queued.move : undefined, queue];
}
