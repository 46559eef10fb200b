import * as api from "parlor-client";
import { link, route } from "../routes";
import { usePlayedKind } from "../server/kinds";
import { client } from "../server/session";
import { shared } from "../server/shared";
import { Check, type Option, Pills } from "../ui/fields";
import { Filters } from "../ui/filters";
import { Entry, NoRows, Panel } from "../ui/lists";
import { Name, Names } from "../ui/name";
import { PagedRows, Pager, usePaged } from "../ui/paging";
import { day } from "../words/dates";
import { kindOptions } from "../words/kinds";
import { ordinal } from "../words/plain";
import { seatNames } from "../words/players";
import { isProvisional, PROVISIONAL, ratingText } from "../words/ratings";
import { byPlace, showsPlaces, verdict } from "../words/results";

const ORDERS: Option[] = [
  ["", "By points"],
  ["rating", "By rating"],
];

function standingRow(standing: api.Standing) {
  const { rank, username, points, has_rating, wins, draws, losses } = standing;
  return (
    <tr key={username}>
      <td class="quiet">{rank}</td>
      <th scope="row">
        <Name user={standing} />
      </th>
      <td>{has_rating ? ratingText(standing) : <span class="quiet">unrated</span>}</td>
      <td>{points}</td>
      <td class="quiet">{`${wins}–${draws}–${losses}`}</td>
    </tr>
  );
}

function Leaderboard({ kind, by, bots }: { kind: api.Kind; by: api.Ranking; bots: boolean }) {
  const query = { by, bot_accounts: bots };
  const list = usePaged(
    (page) => api.getLeaderboard({ client, path: { kind }, query: { ...page, ...query } }),
    { filters: [kind, query] },
  );
  const empty =
    by === "rating" ? "Nobody has played a rated game yet." : "No game between people has counted yet.";
  return (
    <Panel title="Leaderboard">
      {list.items?.length ? (
        <table class="standings">
          <thead class="quiet">
            <tr>
              <th aria-label="Rank">#</th>
              <th>Player</th>
              <th>Rating</th>
              <th>Points</th>
              <th aria-label="Won, drawn and lost">W–D–L</th>
            </tr>
          </thead>
          <tbody>{list.items.map(standingRow)}</tbody>
        </table>
      ) : (
        <NoRows items={list.items} refusal={list.refusal} empty={empty} />
      )}
      {list.items?.some(isProvisional) && <p class="quiet">{PROVISIONAL}</p>}
      <Pager list={list} />
    </Panel>
  );
}

function resultRow(result: api.GameResult) {
  const names = seatNames(result);
  const title = showsPlaces(result) ? (
    byPlace(result).map((player, index) => [
      `${index > 0 ? ", " : ""}${ordinal(player.place)} `,
      <Name key={player.seat} plain user={player} text={names[player.seat]} />,
    ])
  ) : (
    <Names game={result} />
  );
  const detail = `${verdict(result)} · ${day(result.finished_at)}`;
  return <Entry key={result.game_id} href={link(`games/${result.game_id}`)} title={title} detail={detail} />;
}

function Results(props: { title: string; name: string; empty: string; kind: api.Kind; sort?: "score" }) {
  const { kind, sort, name } = props;
  const list = usePaged((page) => api.listResults({ client, query: { ...page, kind, sort } }), {
    filters: kind,
    name,
    limit: 5,
  });
  return (
    <Panel title={props.title}>
      <PagedRows list={list} empty={props.empty} row={resultRow} />
    </Panel>
  );
}

export function Rankings() {
  const { query } = route();
  const kind = usePlayedKind(query.game) ?? shared.kinds[0].kind;
  return (
    <>
      <h1>Rankings</h1>
      <Filters resets={["page", "latest", "best"]}>
        <Pills label="Game" name="game" options={kindOptions(kind)} />
        <Pills label="Order" name="by" options={ORDERS} />
        <Check label="With bot accounts" name="bots" />
      </Filters>
      <div class="columns wide-first">
        <Leaderboard
          kind={kind}
          by={query.by === "rating" ? "rating" : "points"}
          bots={query.bots === "yes"}
        />
        <div>
          <Results title="Latest results" name="latest" empty="No game has ended yet." kind={kind} />
          <Results
            title="High scores"
            name="best"
            empty="No game has been played out yet."
            kind={kind}
            sort="score"
          />
        </div>
      </div>
    </>
  );
}
