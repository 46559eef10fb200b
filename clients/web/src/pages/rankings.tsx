import * as api from "parlor-client";
import { useState } from "preact/hooks";
import { ONCE, useLive } from "../server/live";
import { client } from "../server/session";
import { shared } from "../server/shared";
import { Choice } from "../ui/forms";
import { Panel, Rows } from "../ui/lists";
import { count, ordinal } from "../words/plain";
import { nameOf } from "../words/players";
import { byPlace, showsPlaces, verdict } from "../words/results";

function resultRow(result: api.GameResult) {
  const players = showsPlaces(result)
    ? byPlace(result).map((player) => `${ordinal(player.place)} ${nameOf(player)}`)
    : result.players.map(nameOf);
  return (
    <>
      <a href={`#/games/${result.game_id}`}>{players.join(", ")}</a>
      <span class="quiet">{verdict(result)}</span>
    </>
  );
}

function standingRow({ rank, username, points, rating, wins, draws, losses }: api.Standing) {
  return (
    <>
      <span>
        {rank}. {username}
      </span>
      <span class="quiet">
        {count(points, "point")}, rated {rating}; {wins} won, {draws} drawn, {losses} lost
      </span>
    </>
  );
}

export function Rankings() {
  const [kind, setKind] = useState(shared.kinds[0].kind);
  const [by, setBy] = useState<api.Ranking>("points");
  const board = useLive(() => api.getLeaderboard({ client, path: { kind }, query: { by } }), ONCE, [
    kind,
    by,
  ]);
  const recent = useLive(() => api.listResults({ client, query: { kind, limit: 20 } }), ONCE, [kind]);
  const best = useLive(() => api.listResults({ client, query: { kind, sort: "score", limit: 10 } }), ONCE, [
    kind,
  ]);
  return (
    <>
      <h1>Rankings</h1>
      <div class="inline">
        <Choice
          label="Game"
          name="kind"
          options={shared.kinds.map((one) => [one.kind, one.name])}
          onChange={setKind}
        />
        <Choice
          label="By"
          name="by"
          options={[
            ["points", "Points"],
            ["rating", "Rating"],
          ]}
          onChange={(name) => setBy(name as api.Ranking)}
        />
      </div>
      <div class="columns">
        <div>
          <Panel title="Leaderboard">
            <Rows
              items={board.value?.items}
              empty="No game between people has counted yet."
              row={standingRow}
            />
          </Panel>
          <Panel title="High scores">
            <Rows items={best.value?.items} empty="No game has been played out yet." row={resultRow} />
          </Panel>
        </div>
        <Panel title="Latest results">
          <Rows items={recent.value?.items} empty="No game has ended yet." row={resultRow} />
        </Panel>
      </div>
    </>
  );
}
