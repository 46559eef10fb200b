// A custom game's position goes on screen together with its drawing, which takes a moment to come.

import type { Game, Move } from "parlor-client";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Picture } from "../games/module";
import { drawingOf, positionOf, viewOf } from "../server/drawings";
import { ONCE, useLive } from "../server/live";
import type { Frame } from "./frames";

/** After this long, the position is shown without its drawing, since the player's clock may be running. */
const PATIENCE_MS = 1500;
/** So many drawings are kept, for stepping to and fro. */
const KEPT = 32;

/** All that the table shows at one moment. */
export interface Scene {
  game: Game;
  frame: Frame;
  /** The frame is the present, or one that leads up to it, or one that the viewer has stepped to. */
  time: "present" | "behind" | "past";
  /** How many moves in the viewer has stepped to. */
  ply?: number;
  moves: Move[];
  pending: string[];
  picture?: Picture;
  /** Whether a newer scene awaits its drawing. Nothing may be played in this one. */
  isOutdated?: boolean;
}

const isBlank = (picture?: Picture) => typeof picture === "object" && picture.text === null && !picture.rows;

/** Whether `isWaiting` has been true for long, with no change in `progress`. */
function useSlow(isWaiting: boolean, progress: unknown): boolean {
  const [isSlow, setSlow] = useState(false);
  useLayoutEffect(() => {
    setSlow(false);
    const timer = isWaiting ? setTimeout(() => setSlow(true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isWaiting, progress]);
  return isWaiting && isSlow;
}

/** Gives `wanted` with its drawing, and until that has come, the last scene that had one. */
export function useDrawn(wanted: Scene): Scene {
  const memory = useRef({
    /** By the view that they show. */
    pictures: new Map<string, Picture>(),
    asked: wanted,
    answered: undefined as Scene | undefined,
    drawn: undefined as Scene | undefined,
    shown: { ...wanted, picture: "awaited" } as Scene,
  }).current;
  const { pictures, drawn } = memory;
  const position = wanted.frame.game;
  const isCustom = position.state.kind === "custom";
  // A game that has no drawing for one position has none for any.
  const picture = isBlank(drawn?.picture) ? drawn?.picture : pictures.get(viewOf(position));
  const isWaiting = isCustom && !picture;
  const isSlow = useSlow(isWaiting, drawn);

  // A request is left to finish, or the board would stand still for as long as moves come quickly.
  const isFree = memory.answered === memory.asked || isSlow;
  const isNew = () => positionOf(memory.asked.frame.game) !== positionOf(position);
  if (isWaiting && isFree && isNew()) memory.asked = wanted;
  const { asked } = memory;
  const read = async (signal: AbortSignal) => {
    const picture = isCustom ? await drawingOf(asked.frame.game, signal) : undefined;
    if (signal.aborted) return;
    memory.answered = asked;
    if (!picture) return;
    pictures.set(viewOf(asked.frame.game), picture);
    if (pictures.size > KEPT) pictures.delete([...pictures.keys()][0]);
    memory.drawn = memory.shown = Object.assign(asked, { picture });
  };
  useLive(read, ONCE, [asked]);

  if (isWaiting && !isSlow) return { ...memory.shown, isOutdated: true };
  memory.shown = { ...wanted, picture: isSlow ? "slow" : picture };
  return memory.shown;
}

/** Changes whenever the position on screen does. */
export function showing({ frame: { game, dealEnded }, time, moves, picture }: Scene): string {
  if (!picture) return `${time} ${game.ply} ${game.last_move?.version} ${dealEnded}`;
  // Where several choose at once, another's sealed move must not cost the viewer a click.
  const own = moves.findLast(({ seat }) => seat === game.you)?.version;
  const form = typeof picture === "string" && picture;
  return JSON.stringify([time, own, form, game.legal_moves, viewOf(game)]);
}
