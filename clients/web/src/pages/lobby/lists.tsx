import * as api from "parlor-client";
import { route } from "../../routes";
import { useBlocks } from "../../server/club";
import { myChallenges, myGames, useFeed } from "../../server/feed";
import { POLL_MS } from "../../server/live";
import { mySeat } from "../../server/seats";
import { client } from "../../server/session";
import { shared } from "../../server/shared";
import { type Option, Pills } from "../../ui/fields";
import { Filters } from "../../ui/filters";
import { Panel, Rows } from "../../ui/lists";
import { PagedRows, usePaged } from "../../ui/paging";
import { isMyTurn } from "../../words/players";
import { userRow } from "../profile/search";
import { gameRow, tableRow } from "./rows";

const POLLED = { limit: 8, pause: POLL_MS };

/** All of the user's own, those that await it first. */
export function Mine() {
  const isSeated = (challenge: api.Challenge) => Number(mySeat(challenge)?.accepted);
  const tables = myChallenges().sort((one, other) => isSeated(one) - isSeated(other));
  const games = myGames().sort((one, other) => Number(isMyTurn(other)) - Number(isMyTurn(one)));
  return (
    <>
      {games.length > 0 && (
        <Panel title="My games">
          <Rows items={games} empty="" row={gameRow} />
        </Panel>
      )}
      {tables.length > 0 && (
        <Panel title="My invitations and tables">
          <Rows items={tables} empty="" row={tableRow} />
        </Panel>
      )}
    </>
  );
}

export function OpenTables() {
  const list = usePaged(
    (page, signal) => api.listChallenges({ client, signal, query: { ...page, free_seat: true } }),
    { ...POLLED, name: "tables", version: useFeed({ lobby: true }).lobby },
  );
  const blocked = useBlocks().value?.map(({ username }) => username);
  const hasNoneBlocked = ({ seats }: api.Challenge) =>
    !seats.some(({ username }) => blocked?.includes(username ?? ""));
  const items = blocked && list.items?.filter(hasNoneBlocked);
  return (
    <Panel title="Open tables">
      <PagedRows
        list={{ ...list, items }}
        empty="Nobody is waiting. Pick a time, and yours is the first."
        row={tableRow}
      />
    </Panel>
  );
}

const WATCHED: Option[] = [
  ["", "Between people"],
  ["bots", "Against bots"],
];

export function GamesToWatch() {
  const bots = route().query.watch === "bots";
  const query = { status: "active", bots, mine: shared.me && false } as const;
  const list = usePaged((page, signal) => api.listGames({ client, signal, query: { ...page, ...query } }), {
    ...POLLED,
    name: "games",
    filters: bots,
  });
  return (
    <Panel title="Games to watch">
      <Filters resets={["games"]}>
        <Pills label="Which games" name="watch" options={WATCHED} />
      </Filters>
      <PagedRows list={list} empty="Nothing is on." row={gameRow} />
    </Panel>
  );
}

export function Online() {
  const list = usePaged(
    (page, signal) => api.listUsers({ client, signal, query: { ...page, online: true } }),
    {
      ...POLLED,
      name: "online",
    },
  );
  return (
    <Panel title="Online">
      <PagedRows list={list} empty="Nobody is here yet." row={userRow} />
    </Panel>
  );
}
