// In a tournament, a seat has only so long for its first move, whatever its clock says.

import type { Game, Move } from "parlor-client";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Countdown } from "../ui/countdown";

export interface FirstMoves {
  /** The seats that have yet to make theirs. */
  awaited: number[];
  /** The time for it, once the tournament has been read. */
  limitS?: number;
}

export const FirstMoves = createContext<FirstMoves>({ awaited: [] });

export function firstMovesOf(game: Game, moves: Move[], limitS?: number): FirstMoves {
  if (!game.tournament_id || moves.length < game.ply) return { awaited: [] };
  const hasMoved = (seat: number) => moves.some((move) => move.seat === seat);
  return { awaited: [...game.players.keys()].filter((seat) => !hasMoved(seat)), limitS };
}

/** By how many milliseconds a seat's `deadline` comes before the end of its clock. */
export function useCutShort({ clock, free_first_move_s: freeS }: Game, seat: number): number {
  const { awaited, limitS = 0 } = useContext(FirstMoves);
  const onTheClock = Math.max(0, limitS - freeS) * 1000;
  return clock && awaited.includes(seat) ? Math.max(0, clock.remaining_ms[seat] - onTheClock) : 0;
}

export function FirstMoveTime({ game: { you, players } }: { game: Game }) {
  const { awaited } = useContext(FirstMoves);
  const deadline = you !== null && awaited.includes(you) && players[you].deadline;
  if (!deadline) return null;
  return (
    <span class="first-move">
      <Countdown to={deadline} /> for your first move
    </span>
  );
}
