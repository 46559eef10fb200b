// A knockout's rounds, side by side. With two seats they form a tree.

import type { Pairing, Tournament, TournamentStanding } from "parlor-client";
import { link, route } from "../../routes";
import { type Results, useResults } from "../../server/tournaments";
import { Choice, chosen } from "../../ui/fields";
import { Filters } from "../../ui/filters";
import { NoRows, Panel } from "../../ui/lists";
import { Name } from "../../ui/name";
import { rolesOf } from "../../words/seats";
import { isBye, pointsText, remark } from "../../words/tournaments";
import { ownClass, type Props, Scroller } from "./parts";
import { roundOptions } from "./round";

/** Of a longer knockout, the rounds that are over are left out until they are asked for. */
const SHOWN_ROUNDS = 5;
const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

interface MatchProps {
  games: Pairing[];
  entrants: Map<number, TournamentStanding>;
  /** The start numbers of those who went through. */
  winners: Set<number>;
  /** The round before, whose tables give the order of the players. */
  before: Pairing[];
}

function Match({ games, entrants, winners, before }: MatchProps) {
  if (games.length === 0) return <div class="match awaited quiet">To come</div>;
  const [first, last] = [games[0], games[games.length - 1]];
  const cameFrom = (player: number) => before.find((one) => one.start_numbers.includes(player))?.table ?? 0;
  const players = first.start_numbers.toSorted(
    (one, other) => cameFrom(one) - cameFrom(other) || one - other,
  );
  const line = (player: number) => {
    const user = entrants.get(player) ?? { username: first.players[first.start_numbers.indexOf(player)] };
    const scores = games.flatMap(
      ({ points, start_numbers }) => points?.[start_numbers.indexOf(player)] ?? [],
    );
    const sum = +scores.reduce((sum, points) => sum + points, 0).toFixed(2);
    return (
      <div key={player} class={`scored ${ownClass(user) ?? ""}`} data-through={winners.has(player)}>
        <span>
          <span class="quiet">{player}</span> <Name user={user} />
        </span>
        <b>
          {scores.length > 0 && !isBye(first) && pointsText(sum)}
          {winners.has(player) && (
            <span role="img" aria-label="won">
              {" ✓"}
            </span>
          )}
        </b>
      </div>
    );
  };
  const label = remark(last) ?? (games.length > 1 ? `Last of ${games.length} games` : "Game");
  return (
    <div class="match">
      {players.map(line)}
      <div class="quiet">{last.game_id ? <a href={link(`games/${last.game_id}`)}>{label}</a> : label}</div>
    </div>
  );
}

function Rounds({ tournament, results, first }: { tournament: Tournament; results: Results; first: number }) {
  const { rounds, status, setup } = tournament;
  const { standings, pairings } = results;
  const isTree = rolesOf(setup).length === 2;
  const entrants = new Map(standings.map((standing) => [standing.start_number, standing]));
  const inRound = (round: number) => pairings.filter((pairing) => pairing.round === round);
  const winnersOf = (round: number) =>
    status === "finished" && round === tournament.round
      ? standings.filter(({ rank }) => rank === 1).map(({ start_number }) => start_number)
      : inRound(round + 1).flatMap(({ start_numbers }) => start_numbers);
  const column = (round: number) => {
    const [before, games, winners] = [inRound(round - 1), inRound(round), new Set(winnersOf(round))];
    const tables = isTree ? 2 ** (rounds - round) : Math.max(1, ...games.map(({ table }) => table));
    const name = (isTree || round === rounds) && LAST_ROUNDS[rounds - round];
    return (
      <div key={round}>
        <h3>{name || `Round ${round}`}</h3>
        <ol>
          {upTo(tables).map((table) => (
            <li key={table}>
              <Match
                games={games.filter((one) => one.table === table)}
                entrants={entrants}
                winners={winners}
                before={before}
              />
            </li>
          ))}
        </ol>
      </div>
    );
  };
  const last = status === "running" ? rounds : tournament.round;
  return (
    <Scroller label="Rounds">
      <div class={isTree ? "bracket tree" : "bracket"}>
        {upTo(last)
          .slice(first - 1)
          .map(column)}
      </div>
    </Scroller>
  );
}

export function Bracket({ tournament, version }: Props) {
  const { value: results, refusal } = useResults(tournament, version);
  const { round, rounds } = tournament;
  const options = roundOptions(tournament);
  const usual = `${Math.max(1, Math.min(round, rounds - SHOWN_ROUNDS + 1))}`;
  const first = Number(chosen(options, route().query.from ?? usual));
  return (
    <Panel title="Bracket">
      {rounds > SHOWN_ROUNDS && (
        <Filters>
          <Choice label="From" name="from" options={options} value={usual} />
        </Filters>
      )}
      {results ? (
        <Rounds tournament={tournament} results={results} first={first} />
      ) : (
        <NoRows refusal={refusal} empty="" />
      )}
      <p class="quiet">The number before a name is the player's seed. ✓ marks who went through.</p>
    </Panel>
  );
}
