// What the page says of a game.

import type { Game } from "parlor-client";
import { seatNames, whoseMove } from "../words/players";
import { verdict } from "../words/results";

const who = (game: Game, seat: number) => (seat === game.you ? "you" : seatNames(game)[seat]);

function whyAborted(game: Game): string {
  const { cause, seat } = game.aborted ?? {};
  if (game.tournament_id && cause === "timeout")
    return `Forfeit: ${typeof seat === "number" ? who(game, seat) : "a player"} made no first move in time`;
  if (seat === null || seat === undefined) return "The game was aborted";
  if (cause === "timeout") return `Aborted: ${who(game, seat)} made no first move in time`;
  if (cause === "script") return `Aborted: the script of ${who(game, seat)} had an illegal move`;
  return `Aborted: ${who(game, seat)} called it off`;
}

/** Whether the others play on without the viewer. */
export const isOut = ({ status, you, players }: Game) =>
  status === "active" && you !== null && players[you].left;

export function status(game: Game): string {
  if (game.result) return verdict(game.result, game.you);
  if (game.status === "aborted") return whyAborted(game);
  return isOut(game) ? `You are out. ${whoseMove(game)}` : whoseMove(game);
}

/** The offers that stand, or else what became of the last one. */
export function offerNews(game: Game): string[] {
  const standing = game.offers.map(({ type, by }) => {
    const does = type === "draw" ? ["offer", "a draw"] : ["ask", "to take a move back"];
    return `${by === game.you ? "You" : who(game, by)} ${does.join(by === game.you ? " " : "s ")}.`;
  });
  if (standing.length > 0 || !game.closed_offer) return standing;
  const { type, by, outcome } = game.closed_offer;
  if (game.status !== "active" && (type !== "draw" || outcome !== "accepted")) return [];
  const whose = by === game.you ? "Your" : `${seatNames(game)[by]}'s`;
  return [`${whose} ${type === "draw" ? "draw offer" : "takeback"} was ${outcome}.`];
}
