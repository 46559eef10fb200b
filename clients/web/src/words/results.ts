import type { GameResult } from "parlor-client";
import { words } from "./plain";
import { listSeats, seatNames } from "./players";

/** Between two players, places say no more than who won. */
export const showsPlaces = ({ players }: GameResult) => players.length > 2;
export const byPlace = ({ players }: GameResult) => players.toSorted((one, other) => one.place - other.place);

function outcome(result: GameResult): string {
  if (result.winner !== null) return `${seatNames(result)[result.winner]} wins`;
  const firsts = result.players.filter(({ place }) => place === 1).map(({ seat }) => seat);
  const isShared = firsts.length > 1 && firsts.length < result.players.length;
  return isShared ? `${listSeats(result, firsts)} share first place` : "Draw";
}

export function verdict(result: GameResult): string {
  const reason = result.termination === "completed" ? "" : ` (${words(result.termination)})`;
  const scores = byPlace(result).map((player) => player.score);
  return `${outcome(result)}${reason}, ${scores.join(" to ")}`;
}
