import { type Game, listMoves, type Move } from "parlor-client";
import { useRef } from "preact/hooks";
import { all, ONCE, useLive } from "../server/live";
import { client } from "../server/session";
import { shared } from "../server/shared";

/** Puts each move in its place, which also undoes a takeback and uncovers a move that was hidden. */
function place(moves: Move[], newer: Move[]): void {
  for (const move of newer) if (move.ply <= moves.length + 1) moves[move.ply - 1] = move;
}

/** The moves that stand. The feed brings most, and those that this page has missed are fetched. */
export function useMoves(game: Game): Move[] {
  const known = useRef({ moves: [] as Move[], version: 0 }).current;
  const told = shared.mirror.games.get(game.id)?.moves ?? [];
  const next = [...told, game.last_move].filter((move): move is Move => !!move);
  for (const move of next) {
    const isUncovered = known.moves[move.ply - 1]?.version === move.version;
    if (isUncovered || move.version === known.version + 1) place(known.moves, [move]);
    if (move.version === known.version + 1) known.version = move.version;
  }
  const read = async (signal: AbortSignal) => {
    if (known.version >= game.version) return;
    const request = { client, signal, path: { id: game.id } };
    // What this page has missed may have uncovered a sealed move.
    const sealed = known.moves.find(({ move }) => move === "?");
    const after_version = Math.min(known.version, sealed ? sealed.version - 1 : known.version);
    place(known.moves, await all((query) => listMoves({ ...request, query: { ...query, after_version } })));
    known.version = Math.max(known.version, game.version);
  };
  useLive(read, ONCE, [game.version]);
  return known.moves.slice(0, game.ply);
}
