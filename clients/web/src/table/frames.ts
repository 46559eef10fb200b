// Which position of a game is on screen.

import { type Game, getGame } from "parlor-client";
import { useEffect, useState } from "preact/hooks";
import { moduleOf } from "../games";
import { ONCE, sleep, useLive } from "../server/live";
import { client, parlor } from "../server/session";

export interface Frame {
  game: Game;
  /** The move that ends a deal has two frames: this one, and then the start of the next deal. */
  dealEnded: boolean;
}

/** With more moves than these to show, the page first hurries, and then skips them. */
const [HURRIED_MOVES, SKIPPED_MOVES] = [8, 40];
/** After a fold at a large table, the rest of the deal may be this many moves for each seat. */
const MOVES_A_SEAT = 10;
/** It also hurries for a player whose own clock is this low. */
const HURRIED_MS = 20_000;
const HURRIED_PACE = 0.3;

export const lastOver = (game: Game) => moduleOf(game.kind)?.deals?.lastOver(game.state);

function frameOf(game: Game): Frame {
  const over = lastOver(game);
  return { game, dealEnded: over !== undefined && over === game.last_move?.deal };
}

/** A game that is over stays at the end of its last deal. */
const present = (game: Game): Frame =>
  game.status === "active" ? { game, dealEnded: false } : frameOf(game);
const positionAt = (id: string, ply: number) => getGame({ client, path: { id }, query: { ply } });

function holdMs({ game: shown, dealEnded }: Frame, game: Game): number {
  // A player who has answered a position has seen it.
  if (!dealEnded && game.you !== null && shown.to_move.includes(game.you)) return 0;
  const deadline = game.you === null ? null : game.players[game.you].deadline;
  const isShortOfTime = !!deadline && Date.parse(deadline) - parlor.now() < HURRIED_MS;
  const pace = moduleOf(game.kind)?.deals?.pace(shown.state, dealEnded) ?? 0;
  // A deal's end is not cut short by the first round of the next.
  const most = dealEnded ? Math.max(HURRIED_MOVES, 2 * game.players.length) : HURRIED_MOVES;
  return isShortOfTime || game.ply - shown.ply > most ? pace * HURRIED_PACE : pace;
}

export interface Playback {
  /** Undefined once it has caught up with the game. */
  behind?: Frame;
  present: Frame;
  /** Ends the hold on this frame. */
  moveOn: () => void;
  catchUp: () => void;
}

/** Shows a card game's moves one by one, however quickly they were made. */
export function usePlayback(game: Game): Playback {
  const now = present(game);
  const [{ frame, since }, setShown] = useState({ frame: now, since: 0 });
  const show = (next: Frame) => setShown({ frame: next, since: performance.now() });
  const lag = game.ply - frame.game.ply;
  const most = Math.max(SKIPPED_MOVES, MOVES_A_SEAT * game.players.length);
  const isPaced = !!moduleOf(game.kind)?.deals && lag >= 0 && lag <= most && !document.hidden;
  // A deal also ends without a move, when a player leaves.
  const endsDeal = (later: Game) => lastOver(later) !== lastOver(frame.game);
  const isBehind = isPaced && (lag > 0 || endsDeal(game) || (frame.dealEnded && !now.dealEnded));

  useEffect(() => {
    if (!isBehind) return lag === 0 ? undefined : show(now);
    let isCurrent = true;
    const next = async (): Promise<Frame> => {
      if (frame.dealEnded) return { game: frame.game, dealEnded: false };
      const coming = lag <= 1 ? game : await positionAt(game.id, frame.game.ply + 1);
      return { game: coming, dealEnded: endsDeal(coming) };
    };
    const held = sleep(since + holdMs(frame, game) - performance.now());
    void Promise.all([next().catch(() => now), held]).then(([coming]) => isCurrent && show(coming));
    return () => {
      isCurrent = false;
    };
  }, [frame, since, isBehind, game.version]);

  const moveOn = () => setShown({ frame, since: Number.NEGATIVE_INFINITY });
  return { behind: isBehind ? frame : undefined, present: now, moveOn, catchUp: () => show(now) };
}

export interface History {
  /** How many moves in the viewer has stepped to; undefined at the present. */
  ply?: number;
  /** That position, or the one before it while it is being fetched. */
  past?: Frame;
  stepTo: (ply?: number) => void;
}

/** Lets the viewer step through the game. A takeback or the game's end leads back to the present. */
export function useHistory(game: Game): History {
  const course = [game.status, ...game.players.map((player) => player.takebacks_left)].join();
  const [chosen, setChosen] = useState<{ ply?: number; course?: string }>({});
  const ply = chosen.course === course ? chosen.ply : undefined;
  const read = async () => (ply === undefined ? undefined : frameOf(await positionAt(game.id, ply)));
  const past = useLive(read, ONCE, [ply]).value;
  return {
    ply,
    past: ply === undefined ? undefined : past,
    stepTo: (to) => setChosen({ ply: to, course }),
  };
}
