import * as api from "parlor-client";
import { useState } from "preact/hooks";
import { myGames } from "../server/feed";
import { POLL_MS, useLive } from "../server/live";
import { client, enter, parlor } from "../server/session";
import { shared } from "../server/shared";
import { Choice, type Fields, Form } from "../ui/forms";
import { Panel, Rows } from "../ui/lists";
import { kindName } from "../words/kinds";
import { count } from "../words/plain";
import { isMyTurn, nameOf, whoseMove } from "../words/players";
import { SetupFields, setupOf } from "./setup";
import { describe, follow, TermFields, termsOf } from "./terms";

function NewGame() {
  const [kind, setKind] = useState(shared.kinds[0].kind);
  const start = async (fields: Fields) => {
    await enter();
    const setup = setupOf(kind, fields);
    const terms = { ...termsOf(kind, fields), rated: !!fields.rated };
    // A seek can't ask for a side or for a computer player.
    const isSeek = fields.opponent === "anyone" && terms.seat === undefined && !terms.opponents?.length;
    const body = { setup, clock: terms.clock, rated: terms.rated };
    follow(await (isSeek ? api.seek({ client, body }) : parlor.challenge(setup, terms)));
  };
  return (
    <Panel title="New game">
      <Form submit={shared.me ? "Play" : "Play as a guest"} does={start}>
        <Choice
          label="Game"
          name="kind"
          options={shared.kinds.map((one) => [one.kind, one.name])}
          onChange={setKind}
        />
        <TermFields kind={kind} />
        <SetupFields kind={kind} />
      </Form>
    </Panel>
  );
}

function gameRow(game: api.GameSummary) {
  return (
    <>
      <a href={`#/games/${game.id}`}>
        {kindName(game.kind)}: {game.players.map(nameOf).join(", ")}
      </a>
      <span class={isMyTurn(game) ? "badge" : "quiet"}>{whoseMove(game)}</span>
    </>
  );
}

function challengeRow(challenge: api.Challenge) {
  const myName = shared.me?.username;
  const invited = challenge.seats.some((seat) => seat.username === myName && !seat.accepted);
  return (
    <>
      <a href={`#/challenges/${challenge.id}`}>
        {kindName(challenge.kind)} with {challenge.creator}
      </a>
      <span class={invited ? "badge" : "quiet"}>{invited ? "You are invited" : describe(challenge)}</span>
    </>
  );
}

export function Lobby() {
  const tables = useLive((signal) => api.listChallenges({ client, signal }), POLL_MS).value;
  const online = useLive(
    (signal) => api.listUsers({ client, signal, query: { online: true } }),
    POLL_MS,
  ).value;
  const running = useLive(
    (signal) => api.listGames({ client, signal, query: { status: "active", limit: 20 } }),
    POLL_MS,
  ).value;
  const hasRoom = ({ seats }: api.Challenge) =>
    seats.some(({ username }) => !username || username === shared.me?.username);
  return (
    <>
      <h1>Pull up a chair</h1>
      <div class="columns">
        <div>
          <NewGame />
          {shared.me && (
            <Panel title="My games">
              <Rows items={myGames()} empty="You are not in a game." row={gameRow} />
            </Panel>
          )}
        </div>
        <div>
          <Panel title="Open tables">
            <Rows items={tables?.items.filter(hasRoom)} empty="Nobody is waiting." row={challengeRow} />
          </Panel>
          <Panel title="Games to watch">
            <Rows
              items={running?.items.filter((game) => game.you === null)}
              empty="Nothing is on."
              row={gameRow}
            />
          </Panel>
          <Panel title="Online">
            <Rows
              items={online?.items}
              empty="Nobody is here yet."
              row={(user) => (
                <>
                  <span>{user.username}</span>
                  <span class="quiet">
                    {user.status}, {count(user.points, "point")}
                  </span>
                </>
              )}
            />
          </Panel>
        </div>
      </div>
    </>
  );
}
