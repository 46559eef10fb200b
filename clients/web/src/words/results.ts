import type { GameResult, Termination } from "parlor-client";
import { mayPlayOn, playsOn } from "../games";
import { ordinal } from "./plain";
import { listSeats, seatNames } from "./players";

/** Between two players, places say no more than who won. */
export const showsPlaces = ({ players }: GameResult) => players.length > 2;
export const byPlace = ({ players }: GameResult) => players.toSorted((one, other) => one.place - other.place);

/** What the player in last place did. */
const FAILINGS: Partial<Record<Termination, string>> = {
  resignation: "resigned",
  timeout: "ran out of time",
  abandonment: "stopped playing",
  bust: "ran out of chips",
};
const RULES: Partial<Record<Termination, string>> = {
  checkmate: "by checkmate",
  stalemate: "by stalemate",
  insufficient_material: "by insufficient material",
  repetition: "by repetition",
  fifty_moves: "by the fifty-move rule",
  agreement: "by agreement",
};

function outcome(result: GameResult, you: number | null): string {
  const firsts = result.players.filter(({ place }) => place === 1).map(({ seat }) => seat);
  if (firsts.length === result.players.length) return "Draw";
  if (you === null) return `${listSeats(result, firsts)} ${firsts.length > 1 ? "shared first place" : "won"}`;
  if (firsts.includes(you)) return firsts.length > 1 ? "You shared first place" : "You won";
  const { place } = result.players[you];
  if (mayPlayOn(result)) return `You came ${ordinal(place)} of ${result.players.length}`;
  return result.players.some((other) => other.place > place) ? `You came ${ordinal(place)}` : "You lost";
}

function cause(result: GameResult, you: number | null): string {
  const [rule, failing] = [RULES[result.termination], FAILINGS[result.termination]];
  if (!failing) return rule ? ` ${rule}` : "";
  // Where the others play on, it was not the player in last place who ended the game.
  if (playsOn(result)) return "";
  if (mayPlayOn(result)) return `: a player ${failing}`;
  const last = byPlace(result)[result.players.length - 1];
  if (last.place === 1) return `: a player ${failing}, but the other could not have won`;
  return `: ${last.seat === you ? "you" : seatNames(result)[last.seat]} ${failing}`;
}

/** Discs, chips or points, the viewer's first. A bare 1 to 0 would add nothing. */
function scores(result: GameResult, you: number | null): string {
  if (showsPlaces(result) || result.termination !== "completed") return "";
  const [one, other] = you === null ? byPlace(result) : [result.players[you], result.players[1 - you]];
  return [one, other].some(({ score }) => score < 0 || score > 1) ? `, ${one.score} to ${other.score}` : "";
}

/** How a game ended, for the player in seat `you` or for a spectator. */
export function verdict(result: GameResult, you: number | null = null): string {
  return outcome(result, you) + cause(result, you) + scores(result, you);
}
