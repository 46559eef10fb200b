// A custom game's drawing comes from a request of its own, and does not say which position it shows.

import {
  type Drawing,
  type Game,
  getDrawing,
  getGame,
  getSavedDrawing,
  isFinal,
  ParlorError,
} from "parlor-client";
import { client } from "./session";

function orFailed(error: unknown): "failed" {
  if (!(error instanceof ParlorError && error.code === "game_fault")) throw error;
  return "failed";
}

/** All that a drawing is made from. */
export const viewOf = ({ state }: Game) => (state.kind === "custom" ? JSON.stringify(state.view) : "");

/** A takeback or a leaving changes what stands at a ply, and this never returns to what it was. */
export const positionOf = (game: Game) =>
  JSON.stringify([game.ply, game.last_move?.version, game.players.map(({ left }) => left), viewOf(game)]);

/** Undefined if the game no longer has this position. */
export async function drawingOf(game: Game, signal: AbortSignal): Promise<Drawing | "failed" | undefined> {
  const request = { client, signal, path: { id: game.id }, query: { ply: game.ply } };
  try {
    const drawing = await getDrawing(request).catch(orFailed);
    // What stood there both before and after the drawing was made is what it shows.
    return positionOf(await getGame(request)) === positionOf(game) ? drawing : undefined;
  } catch (error) {
    if (!isFinal(error)) throw error;
  }
}

/** A save's positions never change. */
export const savedDrawing = (id: string, ply: number) =>
  getSavedDrawing({ client, path: { id }, query: { ply } }).catch(orFailed);
