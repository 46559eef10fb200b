import * as api from "parlor-client";
import { go, link, route } from "../../routes";
import { usePlayedKind } from "../../server/kinds";
import { useVersion } from "../../server/live";
import { client, mustLogIn } from "../../server/session";
import { shared } from "../../server/shared";
import { Choice, Field } from "../../ui/fields";
import { Filters } from "../../ui/filters";
import { Panel } from "../../ui/lists";
import { usePaged } from "../../ui/paging";
import { kindOptions } from "../../words/kinds";
import { SignedOut } from "../parts";
import { Import } from "./import";
import { Selection } from "./selection";
import "./saves.css";

/** The list as it was last shown, for a saved game's page to lead back to. */
export let listLink = link("saved");

export function SavedGames() {
  const [imports, noteImport] = useVersion();
  const [deletions, noteDeletion] = useVersion();
  const { path, query } = route();
  if (path === "saved") listLink = link(path, query);
  const filters = { q: query.q?.trim() || undefined, kind: usePlayedKind(query.game) };
  const list = usePaged(
    async (page, signal) =>
      shared.me
        ? api.listSavedGames({ client, signal, query: { ...page, ...filters } })
        : { items: [], next: null },
    { filters, limit: 25, version: imports + deletions },
  );
  if (mustLogIn()) return <SignedOut title="Saved games">Log in to save and import games.</SignedOut>;
  const showImported = () => {
    noteImport();
    if (route().path === "saved") go("saved");
  };
  const kinds = kindOptions(...(list.items ?? []).map(({ kind }) => kind), filters.kind);
  const isFiltered = filters.q || filters.kind;
  return (
    <>
      <h1>Saved games</h1>
      <div class="columns saves">
        <Panel title="Mine">
          <Filters>
            <Field label="Search" name="q" type="search" placeholder="Name, event" />
            <Choice label="Game" name="game" options={[["", "Any"], ...kinds]} />
          </Filters>
          <Selection
            list={list}
            empty={isFiltered ? "No saved game fits." : "Save a game at its table, or import a file."}
            onDelete={noteDeletion}
          />
        </Panel>
        <Import deletions={deletions} onImport={showImported} />
      </div>
    </>
  );
}
