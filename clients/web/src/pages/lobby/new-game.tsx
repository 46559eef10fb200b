import * as api from "parlor-client";
import { myChallenges, myGames } from "../../server/feed";
import { client, enter, parlor } from "../../server/session";
import { shared } from "../../server/shared";
import { Choice, chosen, type Option, useValues } from "../../ui/fields";
import { Form, type Submission } from "../../ui/forms";
import { Panel } from "../../ui/lists";
import { kindOptions } from "../../words/kinds";
import { unusualOptions } from "../../words/terms";
import { follow, isAmongPeople, TermFields, termsOf } from "../terms/fields";
import { SetupFields, setupOf } from "../terms/setup";

export const STAKES: Option[] = [
  ["", "Casual"],
  ["yes", "Rated"],
];

async function start({ fields }: Submission): Promise<void> {
  await enter();
  const kind = fields.kind ?? "";
  const setup = setupOf(kind, fields);
  const terms = { ...termsOf(kind, fields), rated: !!fields.rated };
  // A seek can't ask for a side or for a player.
  const isSeek = fields.opponent === "anyone" && terms.seat === undefined && !terms.opponents?.length;
  const body = { setup, clock: terms.clock, rated: terms.rated };
  follow(await (isSeek ? api.seek({ client, body }) : parlor.challenge(setup, terms)));
}

function Fields() {
  const values = useValues();
  const kind = chosen(kindOptions(), values.kind);
  const canBeRated =
    shared.me?.guest === false &&
    isAmongPeople(kind, values) &&
    unusualOptions(setupOf(kind, values)).length === 0;
  return (
    <>
      <Choice label="Game" name="kind" options={kindOptions()} />
      <TermFields kind={kind} />
      <SetupFields kind={kind} />
      {canBeRated && <Choice label="Rating" name="rated" options={STAKES} />}
    </>
  );
}

export function NewGame() {
  const tables = myGames().length + myChallenges().length;
  return (
    <Panel title="Play a bot or a friend">
      <Form submit={shared.me ? "Play" : "Play as a guest"} does={start} cause={tables}>
        <Fields />
      </Form>
    </Panel>
  );
}
