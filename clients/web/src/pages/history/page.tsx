import * as api from "parlor-client";
import { type Query, route } from "../../routes";
import { usePlayedKind } from "../../server/kinds";
import { ONCE, useLive } from "../../server/live";
import { client } from "../../server/session";
import { shared } from "../../server/shared";
import { Choice, Field, type Option } from "../../ui/fields";
import { Filters } from "../../ui/filters";
import { Panel } from "../../ui/lists";
import { Name } from "../../ui/name";
import { PagedRows, usePaged } from "../../ui/paging";
import { badged } from "../../words/badges";
import { kindOptions } from "../../words/kinds";
import { BOT_NAMES } from "../../words/players";
import { SignedOut } from "../parts";
import { Records } from "./records";
import { OUTCOMES, ResultRow } from "./row";
import "./history.css";

const ANY: Option = ["", "Any"];
const STAKES: Option[] = [ANY, ["yes", "Rated"], ["no", "Casual"]];

/** The start of a day where the user is, or of a later one. A date that is half typed counts as none. */
function midnight(date = "", daysLater = 0): string | undefined {
  const moment = new Date(`${date}T00:00`);
  moment.setDate(moment.getDate() + daysLater);
  return moment.getFullYear() > 1970 && moment.getFullYear() < 9999 ? moment.toISOString() : undefined;
}

function filtersOf({ opponent = "", outcome = "", rated, from, to }: Query): api.ListResultsData["query"] {
  const name = opponent.trim();
  const bot = [...BOT_NAMES].find(([, shown]) => shown.toLowerCase() === name.toLowerCase());
  return {
    opponent: bot?.[0] ?? (name || undefined),
    outcome: Object.hasOwn(OUTCOMES, outcome) ? (outcome as api.Outcome) : undefined,
    rated: rated ? rated === "yes" : undefined,
    since: midnight(from),
    before: midnight(to, 1),
  };
}

function Games({ player, played }: { player: string; played: api.Kind[] }) {
  const { query } = route();
  const filters = { ...filtersOf(query), kind: usePlayedKind(query.game) };
  const list = usePaged((page) => api.listResults({ client, query: { ...page, ...filters, player } }), {
    filters,
  });
  const isFiltered = Object.values(filters).some((value) => value !== undefined);
  return (
    <Panel title="Finished games">
      <Filters>
        <Choice label="Game" name="game" options={[ANY, ...kindOptions(...played, filters.kind)]} />
        <Field
          label="Opponent"
          name="opponent"
          type="search"
          placeholder="Anyone"
          suggestions={[...BOT_NAMES.values()]}
        />
        <Choice label="Result" name="outcome" options={[ANY, ...Object.entries(OUTCOMES)]} />
        <Choice label="Rating" name="rated" options={STAKES} />
        <Field label="From" name="from" type="date" />
        <Field label="To" name="to" type="date" />
      </Filters>
      <PagedRows
        list={list}
        empty={isFiltered ? "No game fits these choices." : "No game has ended yet."}
        row={(result) => <ResultRow key={result.game_id} result={result} name={player} />}
      />
    </Panel>
  );
}

function Player({ username }: { username: string }) {
  const { value: user, refusal } = useLive(() => api.getUser({ client, path: { username } }), ONCE);
  if (!user) return <h1>{refusal ?? "Loading…"}</h1>;
  return (
    <>
      <h1>
        {user.id === shared.me?.id ? (
          "Your games"
        ) : (
          <>
            Games of <Name user={badged(user)} />
          </>
        )}
      </h1>
      <Records records={user.records} />
      <Games player={user.username} played={user.records.map(({ kind }) => kind)} />
    </>
  );
}

export function History() {
  const username = route().query.player || shared.me?.username;
  if (!username)
    return <SignedOut title="Your games">Log in to see the games that you have played.</SignedOut>;
  return <Player key={username} username={username} />;
}
