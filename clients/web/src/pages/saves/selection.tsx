import * as api from "parlor-client";
import { useState } from "preact/hooks";
import { link } from "../../routes";
import { client } from "../../server/session";
import { Act } from "../../ui/forms";
import { Entry } from "../../ui/lists";
import { tell } from "../../ui/notices";
import { type Paged, PagedRows } from "../../ui/paging";
import { isolated } from "../../words/foreign";
import { count } from "../../words/plain";
import { saveDetails, saveName, saveResult } from "../../words/saves";

interface Props {
  list: Paged<api.SavedGame>;
  empty: string;
  onDelete: () => void;
}

/** A page of saved games, of which several can be deleted at once. */
export function Selection({ list, empty, onDelete }: Props) {
  const [ticked, setTicked] = useState<string[]>([]);
  const shown = list.items?.map(({ id }) => id) ?? [];
  // Only what is in view can be deleted.
  const ids = shown.filter((id) => ticked.includes(id));
  const isAll = ids.length === shown.length;
  const toggle = (id: string) => setTicked(ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id]);
  const erase = async () => {
    const games = count(ids.length, "saved game");
    if (!confirm(`Delete ${games}?`)) return;
    await api.deleteSavedGames({ client, body: { ids } });
    setTicked([]);
    onDelete();
    tell(`${games} deleted.`);
  };
  const row = (save: api.SavedGame) => {
    const tick = (
      <label class="tick">
        <input type="checkbox" checked={ids.includes(save.id)} onChange={() => toggle(save.id)} />
        <span class="unseen">Select {isolated(saveName(save))}</span>
      </label>
    );
    return (
      <Entry
        key={save.id}
        lead={tick}
        href={link(`saved/${save.id}`)}
        title={isolated(saveName(save))}
        detail={saveDetails(save)}
      >
        {saveResult(save)}
      </Entry>
    );
  };
  return (
    <>
      {shown.length > 0 && (
        <div class="selection-bar">
          <label class="tick">
            <input
              type="checkbox"
              checked={isAll}
              indeterminate={ids.length > 0 && !isAll}
              onChange={() => setTicked(isAll ? [] : shown)}
            />
            All on this page
          </label>
          {ids.length > 0 && <Act does={erase}>Delete {count(ids.length, "game")}</Act>}
        </div>
      )}
      <PagedRows list={list} empty={empty} row={row} />
    </>
  );
}
