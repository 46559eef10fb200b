import * as api from "parlor-client";
import { useState } from "preact/hooks";
import { fileName, moduleOf } from "../games";
import { Board } from "../games/board";
import { go } from "../routes";
import { all, ONCE, useLive } from "../server/live";
import { client, enter } from "../server/session";
import { shared } from "../server/shared";
import { MoveList } from "../table/move-list";
import { Steps } from "../table/steps";
import { download } from "../ui/download";
import { Act, Choice, Field, type Fields, Form } from "../ui/forms";
import { Panel, Rows } from "../ui/lists";
import { tell } from "../ui/notices";
import { kindName } from "../words/kinds";
import { follow, TermFields, termsOf } from "./terms";

export function SavedGames() {
  const [report, setReport] = useState<api.ImportReport>();
  const [cursor, setCursor] = useState<string>();
  const read = async () =>
    shared.me ? api.listSavedGames({ client, query: { cursor } }) : { items: [], next: null };
  const page = useLive(read, ONCE, [report, cursor]).value;
  const upload = async ({ kind }: Fields, form: HTMLFormElement) => {
    const body = new FormData(form).get("file") as File;
    await enter();
    setReport(await api.importGames({ client, body, query: { kind: kind as api.Kind } }));
    setCursor(undefined);
  };
  const kinds = shared.kinds
    .filter(({ kind }) => moduleOf(kind)?.importable)
    .map(({ kind, name }) => [kind, name]);
  const saveRow = (save: api.SavedGame) => (
    <>
      <a href={`#/saved/${save.id}`}>{save.name}</a>
      <span class="quiet">{kindName(save.kind)}</span>
    </>
  );
  return (
    <>
      <h1>Saved games</h1>
      <div class="columns">
        <Panel title="Mine">
          <Rows items={page?.items} empty="Save a game at its table, or import a file." row={saveRow} />
          <p class="buttons">
            {cursor && <Act does={async () => setCursor(undefined)}>Newest</Act>}
            {page?.next && <Act does={async () => setCursor(page.next ?? undefined)}>Older</Act>}
          </p>
        </Panel>
        <Panel title="Import">
          <Form submit="Import" does={upload}>
            <Choice label="Game" name="kind" options={kinds} />
            <label>
              File
              <input type="file" name="file" required />
            </label>
          </Form>
          {report && (
            <p role="status">{`${report.imported.length} imported, ${report.rejected.length} left out.`}</p>
          )}
          {report && (
            <Rows
              items={report.rejected}
              empty=""
              row={(one) => `Game ${one.index}, line ${one.line}: ${one.detail}`}
            />
          )}
        </Panel>
      </div>
    </>
  );
}

export function SavedGamePage({ id }: { id: string }) {
  const request = { client, path: { id } };
  const [ply, setPly] = useState<number>();
  const [name, setName] = useState<string>();
  const { value: save, refusal } = useLive(() => api.getSavedGame({ ...request, query: { ply } }), ONCE, [
    ply,
    name,
  ]);
  const moves = useLive(() => all((query) => api.listSavedMoves({ ...request, query })), ONCE).value ?? [];
  if (!save) return <h1>{refusal ?? "Loading…"}</h1>;

  const resume = async (fields: Fields) => {
    follow(await api.resumeSavedGame({ ...request, body: { ...termsOf(save.kind, fields), ply } }));
  };
  const rename = async (fields: Fields) => {
    setName((await api.renameSavedGame({ ...request, body: { name: fields.name ?? "" } })).name);
    tell("It is renamed.");
  };
  const file = async () => download(await api.exportSavedGame(request), fileName(save.name, save.kind));
  const erase = async () =>
    confirm("Delete this saved game?") && api.deleteSavedGame(request).then(() => go("saved"));
  return (
    <div class="table">
      <div>
        <h1>{save.name}</h1>
        <Board state={save.state} last={moves[save.ply - 1]} />
      </div>
      <div>
        <Steps plies={moves.length} ply={ply} onPly={setPly} />
        <MoveList moves={moves} setup={save.setup} names={[]} ply={ply} onPly={setPly} />
        <Panel title="Play on from here">
          <Form submit="Resume" does={resume}>
            <TermFields kind={save.kind} resumes />
          </Form>
        </Panel>
        <Panel title="This save">
          <Form inline submit="Rename" does={rename}>
            <Field label="Name" name="name" value={save.name} required />
          </Form>
          <p class="buttons">
            <Act does={file}>Export</Act>
            <Act does={erase}>Delete</Act>
          </p>
          <Rows items={Object.entries(save.tags)} empty="" row={(tag) => tag.join(": ")} />
        </Panel>
      </div>
    </div>
  );
}
