import type { Game } from "parlor-client";
import { useEffect, useState } from "preact/hooks";
import { parlor } from "../server/session";
import { Panel } from "../ui/lists";
import { ordinal, signed } from "../words/plain";
import { seatNames } from "../words/players";
import { showsPlaces } from "../words/results";

function Clock({ game, seat }: { game: Game; seat: number }) {
  const [, tick] = useState({});
  const { deadline } = game.players[seat];
  useEffect(() => {
    const timer = deadline ? setInterval(() => tick({}), 200) : undefined;
    return () => clearInterval(timer);
  }, [deadline]);
  const bank = game.clock?.remaining_ms[seat] ?? 0;
  // The free seconds after a deal don't count as time in the bank.
  const left = deadline ? Math.min(bank, Date.parse(deadline) - parlor.now()) : bank;
  const seconds = Math.max(0, Math.ceil(left / 1000));
  return (
    <span class={seconds < 20 ? "clock low" : "clock"} role="timer">
      {Math.floor(seconds / 60)}:{`${seconds % 60}`.padStart(2, "0")}
    </span>
  );
}

export function Players({ game }: { game: Game }) {
  const change = (seat: number) => {
    const { rating_before: before, rating_after: after } = game.result?.players[seat] ?? {};
    return before && after ? ` ${signed(after - before)}` : "";
  };
  const place = (seat: number) =>
    game.result && showsPlaces(game.result) && `${ordinal(game.result.players[seat].place)} place`;
  return (
    <Panel title="Players">
      <ul class="rows players">
        {game.players.map((player) => (
          <li key={player.seat} class={game.to_move.includes(player.seat) ? "on-turn" : ""}>
            <span>
              {seatNames(game)[player.seat]}{" "}
              <span class="quiet">
                {[
                  place(player.seat),
                  player.role !== "player" && player.role,
                  game.rated && `${player.rating}${change(player.seat)}`,
                  game.you === player.seat && "you",
                  player.left && "left",
                ]
                  .filter(Boolean)
                  .join(", ")}
              </span>
            </span>
            {game.clock && <Clock game={game} seat={player.seat} />}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
