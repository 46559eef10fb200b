import * as api from "parlor-client";
import { useEffect, useState } from "preact/hooks";
import { moduleOf } from "../../games";
import { client, enter } from "../../server/session";
import { shared } from "../../server/shared";
import { Choice, FileField } from "../../ui/fields";
import { Form, type Submission } from "../../ui/forms";
import { Entry, Panel, Rows } from "../../ui/lists";
import { explainRejection } from "../../words/errors";
import { kindOptions } from "../../words/kinds";
import { count } from "../../words/plain";

/** A file of the wrong kind has thousands, which are all alike. */
const MOST_FAULTS = 50;

function Report({ imported, rejected }: api.ImportReport) {
  const row = ({ index, line, detail }: api.Rejection) => (
    <Entry key={index} title={`Game ${index}, line ${line}`} detail={explainRejection(detail)} />
  );
  return (
    <>
      <p class="callout" role="status">
        {count(imported.length, "game")} imported{rejected.length > 0 && `, ${rejected.length} left out`}.
      </p>
      <Rows items={rejected.slice(0, MOST_FAULTS)} empty="" row={row} />
      {rejected.length > MOST_FAULTS && <p class="quiet">And {rejected.length - MOST_FAULTS} more.</p>}
    </>
  );
}

/** `deletions` changes when saved games are deleted, after which a report or a refusal may be untrue. */
export function Import({ deletions, onImport }: { deletions: number; onImport: () => void }) {
  const [last, setLast] = useState<{ report: api.ImportReport; user?: string }>();
  const forget = () => setLast(undefined);
  useEffect(forget, [deletions]);
  const upload = async ({ fields: { kind = "" }, data }: Submission) => {
    forget();
    await enter();
    const report = await api.importGames({ client, body: data.get("body") as File, query: { kind } });
    setLast({ report, user: shared.me?.id });
    onImport();
  };
  return (
    <Panel title="Import">
      <Form layout="stack" submit="Import" does={upload} cause={deletions} onEdit={forget}>
        <Choice
          label="Games of"
          name="kind"
          options={kindOptions().filter(([kind]) => moduleOf(kind)?.importable)}
        />
        <FileField label="File" name="body" hint="A PGN file, with one game or many." />
      </Form>
      {last && last.user === shared.me?.id && <Report {...last.report} />}
    </Panel>
  );
}
