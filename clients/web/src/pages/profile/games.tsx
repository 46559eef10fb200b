import * as api from "parlor-client";
import { fileName, moduleOf } from "../../games";
import { historyLink, link } from "../../routes";
import { ONCE, useLive } from "../../server/live";
import { client, parlor } from "../../server/session";
import { download } from "../../ui/download";
import { Choice, chosen, type Option, useValues } from "../../ui/fields";
import { Form, type Submission } from "../../ui/forms";
import { Panel, Rows } from "../../ui/lists";
import { tell } from "../../ui/notices";
import { kindName, kindOptions } from "../../words/kinds";
import { ResultRow } from "../history/row";

const SHOWN = 5;
/** The most that one request gives. */
const TALLIED = 200;

function Results(props: { items?: api.GameResult[]; refusal?: string; player: string; empty: string }) {
  const row = (result: api.GameResult) => (
    <ResultRow key={result.game_id} result={result} name={props.player} />
  );
  return <Rows items={props.items?.slice(0, SHOWN)} refusal={props.refusal} empty={props.empty} row={row} />;
}

export function RecentGames({ player }: { player: string }) {
  const { value, refusal } = useLive(
    () => api.listResults({ client, query: { player, limit: SHOWN } }),
    ONCE,
  );
  return (
    <Panel title="Recent games">
      <Results items={value?.items} refusal={refusal} player={player} empty="No game has ended yet." />
      {!!value?.items.length && (
        <p>
          <a href={historyLink(player)}>All games</a>
        </p>
      )}
    </Panel>
  );
}

/** `player` is the viewer. At a larger table, whichever of the two has the better place has won. */
export function HeadToHead({ player, opponent }: { player: string; opponent: string }) {
  const query = { player, opponent, limit: TALLIED };
  const { value, refusal } = useLive(() => api.listResults({ client, query }), ONCE);
  const placeOf = ({ players }: api.GameResult, name: string) =>
    players.find(({ username }) => username === name)?.place ?? 0;
  const leads =
    value?.items.map((result) => Math.sign(placeOf(result, opponent) - placeOf(result, player))) ?? [];
  const [won, drawn, lost] = [1, 0, -1].map((lead) => leads.filter((one) => one === lead).length);
  return (
    <Panel title="Head to head">
      {leads.length > 0 && (
        <p>
          <b>{`You won ${won}, drew ${drawn} and lost ${lost}`}</b>
          {value?.next && ` of the last ${TALLIED} games`}
        </p>
      )}
      <Results
        items={value?.items}
        refusal={refusal}
        player={player}
        empty="You have not played each other yet."
      />
      {leads.length > SHOWN && (
        <p>
          <a href={link("history", { opponent })}>All games between you</a>
        </p>
      )}
    </Panel>
  );
}

function DownloadFields({ played }: { played: api.Kind[] }) {
  const kinds = kindOptions(...played);
  const module = moduleOf(chosen(kinds, useValues().kind ?? played[0]));
  const others = module?.otherFormats?.map((format): Option => [format, format.toUpperCase()]);
  return (
    <>
      <Choice label="Game" name="kind" options={kinds} value={played[0]} />
      {others && (
        <Choice
          label="Format"
          name="format"
          options={[["", (module?.extension ?? "txt").toUpperCase()], ...others]}
        />
      )}
    </>
  );
}

export function Download({ user: { username, records } }: { user: api.User }) {
  const save = async ({ fields: { kind = "", format } }: Submission) => {
    const file = await new Response(await parlor.downloadGames(username, { kind, format })).blob();
    if (file.size > 0) download(file, fileName(`${username}-${kind}`, kind, format));
    else tell(`${username} has finished no game of ${kindName(kind)} that you can see.`);
  };
  return (
    <Panel title="All games in one file">
      <Form layout="stack" plain submit="Download" does={save}>
        <DownloadFields played={records.map(({ kind }) => kind)} />
      </Form>
    </Panel>
  );
}
