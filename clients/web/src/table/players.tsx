import type { Game } from "parlor-client";
import { historyLink } from "../routes";
import { ordinal, signed } from "../words/plain";
import { seatNames } from "../words/players";
import { showsPlaces } from "../words/results";
import { Clock } from "./clock";

function rating({ rated, players, result }: Game, seat: number): string | false {
  const { rating_before: before, rating_after: after } = result?.players[seat] ?? {};
  if (before && after) return `${after} (${signed(after - before)})`;
  return rated && (players[seat].has_rating ? `${players[seat].rating}` : "unrated");
}

function details(game: Game, seat: number): string {
  const { role, left } = game.players[seat];
  const place = game.result && showsPlaces(game.result) && game.result.players[seat].place;
  const all = [
    place && `${ordinal(place)} place`,
    role !== "player" && role,
    rating(game, seat),
    game.you === seat && "you",
    left && "left",
  ];
  return all.filter(Boolean).join(", ");
}

/** A line for each of these seats. */
export function Players({ game, seats, timed }: { game: Game; seats: number[]; timed?: boolean }) {
  const names = seatNames(game);
  const name = ({ username, bot }: Game["players"][number], text: string) =>
    username && !bot ? <a href={historyLink(username)}>{text}</a> : text;
  return (
    <ul class="players">
      {seats.map((seat) => (
        <li key={seat} class={timed && game.to_move.includes(seat) ? "on-turn" : ""}>
          <span>
            <b>{name(game.players[seat], names[seat])}</b> <span class="quiet">{details(game, seat)}</span>
          </span>
          {timed && <Clock game={game} seat={seat} />}
        </li>
      ))}
    </ul>
  );
}
