import * as api from "parlor-client";
import { useState } from "preact/hooks";
import { Board } from "../../games/board";
import { ReviewPanel } from "../../review/panel";
import { savedDrawing } from "../../server/drawings";
import { all, ONCE, useLive } from "../../server/live";
import { betterAt, useReview } from "../../server/reviews";
import { client } from "../../server/session";
import { shared } from "../../server/shared";
import { type ExportQuery, Exports } from "../../table/exports";
import { MoveList } from "../../table/move-list";
import { Steps } from "../../table/steps";
import { Field } from "../../ui/fields";
import { Act, Form, type Submission } from "../../ui/forms";
import { Facts, Panel } from "../../ui/lists";
import { tell } from "../../ui/notices";
import { isolated } from "../../words/foreign";
import { knownTags, playersOf, playersOrSides, saveDetails, saveName, saveResult } from "../../words/saves";
import { SignedOut } from "../parts";
import { Totals, totalsOf } from "../totals";
import { listLink } from "./list";
import { Resume } from "./resume";

interface HousekeepingProps {
  save: api.SavedGame;
  review?: api.Review | null;
  onRename: (name: string) => void;
}

function Housekeeping({ save, review, onRename }: HousekeepingProps) {
  const request = { client, path: { id: save.id } };
  const rename = async ({ fields: { name = "" } }: Submission) => {
    onRename((await api.renameSavedGame({ ...request, body: { name } })).name);
    tell("It is renamed.");
  };
  const read = (query: ExportQuery) => api.exportSavedGame({ ...request, query });
  const erase = async () => {
    if (!confirm("Delete this saved game?")) return;
    await api.deleteSavedGame(request);
    location.replace(listLink);
  };
  return (
    <Panel title="This save">
      <Form layout="inline" plain submit="Rename" does={rename}>
        <Field label="Name" name="name" value={saveName(save)} required />
      </Form>
      <p class="buttons">
        <Exports kind={save.kind} stem={saveName(save)} review={review} read={read} />
        <Act does={erase}>Delete</Act>
      </p>
      <Facts facts={Object.entries(knownTags(save))} />
    </Panel>
  );
}

function SavedGame({ id }: { id: string }) {
  const request = { client, path: { id } };
  const [ply, setPly] = useState<number>();
  const [name, setName] = useState<string>();
  const read = async () => {
    const save = await api.getSavedGame({ ...request, query: { ply } });
    return { ...save, picture: save.state.kind === "custom" ? await savedDrawing(id, save.ply) : undefined };
  };
  const { value, refusal } = useLive(read, ONCE, [ply]);
  const { value: moves, refusal: noMoves } = useLive(
    () => all((query) => api.listSavedMoves({ ...request, query })),
    ONCE,
  );
  // Only the server knows whether the game was over when it was saved.
  const reviewing = useReview(value && moves?.length ? { id, setup: value.setup, isSaved: true } : undefined);
  if (!value || !moves) return <h1>{refusal ?? noMoves ?? "Loading…"}</h1>;

  const save = { ...value, name: name ?? value.name };
  const [names, isCards] = [playersOf(save), !!totalsOf(save.state)];
  const marked = save.picture ? save.ply : ply;
  return (
    <div class="table saved-game">
      <div class={isCards ? "" : "between-players"}>
        <h1>
          {isolated(saveName(save))} {save.result && <span class="status">{saveResult(save)}</span>}
        </h1>
        <p class="quiet">
          <a href={listLink}>Saved games</a> · {saveDetails(save)}
        </p>
        {isCards ? (
          <Totals state={save.state} names={names} isOver={save.over} />
        ) : (
          <Board
            state={save.state}
            setup={save.setup}
            picture={save.picture}
            last={moves[save.ply - 1]}
            better={betterAt(reviewing, save.ply)}
            names={names}
          />
        )}
      </div>
      <div class="side">
        {!isCards && <Steps plies={moves.length} ply={ply} onPly={setPly} />}
        {reviewing && (
          <ReviewPanel
            reviewing={reviewing}
            names={playersOrSides(save)}
            ply={ply}
            shownPly={save.ply}
            onPly={setPly}
          />
        )}
        {!isCards && (
          <MoveList
            moves={moves}
            reviewed={reviewing?.review?.moves}
            setup={save.setup}
            names={names}
            ply={marked}
            onPly={setPly}
          />
        )}
        <Resume save={save} />
        <Housekeeping save={save} review={reviewing?.review} onRename={setName} />
      </div>
    </div>
  );
}

export function SavedGamePage({ id }: { id: string }) {
  if (!shared.me) return <SignedOut title="Saved game">Only its owner can see a saved game.</SignedOut>;
  return <SavedGame id={id} />;
}
