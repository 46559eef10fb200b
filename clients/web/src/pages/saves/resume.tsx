import * as api from "parlor-client";
import { client } from "../../server/session";
import { Form, type Submission } from "../../ui/forms";
import { Panel } from "../../ui/lists";
import { follow, TermFields, termsOf } from "../terms/fields";

/** Plays on from the position that `save` shows. */
export function Resume({ save }: { save: api.SavedGame }) {
  const resume = async ({ fields }: Submission) => {
    const body = { ...termsOf(save.setup, fields, save), ply: save.ply };
    follow(await api.resumeSavedGame({ client, path: { id: save.id }, body }));
  };
  return (
    <Panel title="Play on from here">
      {save.over ? (
        <p class="quiet">
          The game is over here.{save.ply > 0 && " Step back to play on from an earlier position."}
        </p>
      ) : (
        <Form submit="Resume" does={resume} cause={save.ply}>
          <TermFields setup={save.setup} save={save} />
        </Form>
      )}
    </Panel>
  );
}
