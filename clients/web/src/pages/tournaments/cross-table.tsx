// Every player's results: by opponent in a round robin, and by round in a Swiss.

import type { Pairing, Tournament, TournamentStanding } from "parlor-client";
import { link, route } from "../../routes";
import { type Results, useResults } from "../../server/tournaments";
import { Choice, chosen, type Option } from "../../ui/fields";
import { Filters } from "../../ui/filters";
import { NoRows, Panel } from "../../ui/lists";
import { nameOf, versus } from "../../words/players";
import { isBye, pointsText, remark } from "../../words/tournaments";
import { ownClass, type Props, Scroller } from "./parts";
import { Entrant } from "./standings";

const ROWS = 64;
const MARKS: Record<string, string> = { Forfeit: "f", Ruling: "r" };
const LEGEND = "f marks a forfeit, r a ruling, and … a game that goes on.";

/** `player` is a start number. */
function Score({ pairing, player }: { pairing: Pairing; player: number }) {
  const { points, start_numbers, game_id, round, players } = pairing;
  const text = points ? pointsText(points[start_numbers.indexOf(player)]) : "…";
  const title = `Round ${round}: ${versus(players.map((username) => nameOf({ username })))}`;
  const score = text + (MARKS[remark(pairing) ?? ""] ?? "");
  return game_id ? (
    <a class="score" href={link(`games/${game_id}`)} title={title}>
      {score}
    </a>
  ) : (
    <span class="score">{score}</span>
  );
}

function Sheet({ tournament, results, first }: { tournament: Tournament; results: Results; first: number }) {
  const { standings, pairings } = results;
  const isByRound = tournament.format === "swiss";
  // Ranks can be shared, so an opponent goes by the number of its line.
  const lines = new Map(standings.map(({ start_number }, index) => [start_number, index + 1]));
  const columns = Array.from({ length: isByRound ? tournament.round : standings.length }, (_, at) => at + 1);
  const opponentIn = ({ start_numbers }: Pairing, player: number) =>
    lines.get(start_numbers.find((other) => other !== player) ?? 0);
  const against = (pairing: Pairing, player: number) => {
    if (isBye(pairing)) return "bye";
    return pairing.players.length > 2 ? `table ${pairing.table}` : `v ${opponentIn(pairing, player)}`;
  };
  const row = (standing: TournamentStanding) => {
    const player = standing.start_number;
    const own = pairings.filter(({ start_numbers }) => start_numbers.includes(player));
    const cell = (column: number) => {
      const games = own.filter((one) => (isByRound ? one.round : opponentIn(one, player)) === column);
      return (
        <td key={column} class={!isByRound && column === lines.get(player) ? "self" : undefined}>
          {games.map((pairing) => (
            <Score key={pairing.id} pairing={pairing} player={player} />
          ))}
          {isByRound && games.length > 0 && <div class="quiet">{against(games[0], player)}</div>}
        </td>
      );
    };
    return (
      <tr key={player} class={ownClass(standing)}>
        <td class="quiet">{lines.get(player)}</td>
        <Entrant standing={standing} />
        <td class="points">{pointsText(standing.points)}</td>
        {columns.map(cell)}
      </tr>
    );
  };
  return (
    <Scroller label="Results">
      <table class="standings cross">
        <thead class="quiet">
          <tr>
            <th aria-label="Line">#</th>
            <th>Player</th>
            <th>Points</th>
            {columns.map((column) => (
              <th key={column}>{isByRound ? `Round ${column}` : column}</th>
            ))}
          </tr>
        </thead>
        <tbody>{standings.slice(first, first + ROWS).map(row)}</tbody>
      </table>
    </Scroller>
  );
}

export function CrossTable({ tournament, version }: Props) {
  const { value: results, refusal } = useResults(tournament, version);
  const { players, format } = tournament;
  const parts = Array.from({ length: Math.ceil(players / ROWS) }, (_, part): Option => {
    return [`${part * ROWS}`, `${part * ROWS + 1} to ${Math.min(players, (part + 1) * ROWS)}`];
  });
  const first = Number(chosen(parts, route().query.lines));
  const key =
    format === "swiss"
      ? "“v 3” means against the player in line 3."
      : "A column is the opponent in that line.";
  return (
    <Panel title="Cross table">
      {parts.length > 1 && (
        <Filters>
          <Choice label="Lines" name="lines" options={parts} />
        </Filters>
      )}
      {results ? (
        <Sheet tournament={tournament} results={results} first={first} />
      ) : (
        <NoRows refusal={refusal} empty="" />
      )}
      <p class="quiet">
        {results?.pairings.some((one) => one.players.length === 2) && key} {LEGEND}
      </p>
    </Panel>
  );
}
