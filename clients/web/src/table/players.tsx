import type { Game } from "parlor-client";
import { mayPlayOn, moduleOf, playsOn } from "../games";
import { Name } from "../ui/name";
import { isolated } from "../words/foreign";
import { ordinal, signed } from "../words/plain";
import { seatNames } from "../words/players";
import { ratingText } from "../words/ratings";
import { byPlace, showsPlaces } from "../words/results";
import { Clock } from "./clock";

/** Whether a custom game has too many players to list around its board. */
export const isCrowded = ({ setup, players }: Game) => setup.kind === "custom" && players.length > 2;

function rating({ rated, players, result }: Game, seat: number): string | false {
  const { rating_before: before, rating_after: after } = result?.players[seat] ?? {};
  if (before && after) return `${after} (${signed(after - before)})`;
  return rated && (players[seat].has_rating ? ratingText(players[seat]) : "unrated");
}

function details(game: Game, seat: number): string {
  const { role, left } = game.players[seat];
  const place = game.result && showsPlaces(game.result) && game.result.players[seat].place;
  const all = [
    place && (mayPlayOn(game) ? ordinal(place) : `${ordinal(place)} place`),
    role !== "player" && isolated(role),
    rating(game, seat),
    game.you === seat && "you",
    left && "out",
  ];
  return all.filter(Boolean).join(", ");
}

interface Props {
  game: Game;
  seats: number[];
  timed?: boolean;
  /** What each seat has, such as its chips. */
  totals?: { unit: string; amounts: number[] };
}

/** A line for each of these seats. */
export function Players({ game, seats, timed, totals }: Props) {
  const names = seatNames(game);
  return (
    <ul class={totals || (isCrowded(game) && seats.length > 1) ? "players many" : "players"}>
      {seats.map((seat) => (
        <li key={seat} class={timed && game.to_move.includes(seat) ? "on-turn" : ""}>
          <span>
            <b>
              <Name user={game.players[seat]} text={names[seat]} />
            </b>{" "}
            <span class="quiet">{details(game, seat)}</span>
          </span>
          {totals && (
            <span class="total">
              {totals.amounts[seat]}
              <span class="unseen"> {totals.unit}</span>
            </span>
          )}
          {timed && !game.players[seat].left && <Clock game={game} seat={seat} />}
        </li>
      ))}
    </ul>
  );
}

/**
 * The players beside a board that draws them itself. A large table has no room for every clock and
 * exact total, so they are here. `shown` is the position on screen, with the players as they were then.
 */
export function AllPlayers({ game, shown }: { game: Game; shown: Game }) {
  const seats = game.players.map(({ seat }) => seat);
  if (!playsOn(game) && !isCrowded(game)) return <Players game={game} seats={seats} />;
  const scores = shown.result && { unit: "points", amounts: shown.result.players.map(({ score }) => score) };
  const totals = moduleOf(game.kind)?.deals?.totals(shown.state) ?? scores ?? undefined;
  if (game.result && shown.result) {
    const ranked = byPlace(game.result).map(({ seat }) => seat);
    return <Players game={game} seats={ranked} totals={totals} />;
  }
  const players = game.players.map((player, seat) => ({ ...player, left: shown.players[seat].left }));
  const then = { ...game, players, to_move: shown.to_move, result: null };
  return <Players game={then} seats={seats} totals={totals} timed />;
}
