import * as api from "parlor-client";
import { myChallenges, myGames } from "../../server/feed";
import { client, enter, mustLogIn, parlor } from "../../server/session";
import { shared } from "../../server/shared";
import { Choice, chosen, type Option, useValues } from "../../ui/fields";
import { Form, type Submission } from "../../ui/forms";
import { Panel } from "../../ui/lists";
import { isCustom, kindOptions, mayBeRated } from "../../words/kinds";
import { checkOptions, OptionsField } from "../terms/custom";
import { follow, isAmongPeople, TermFields, termsOf } from "../terms/fields";
import { SetupFields, setupOf } from "../terms/setup";

export const STAKES: Option[] = [
  ["", "Casual"],
  ["yes", "Rated"],
];

async function start({ fields }: Submission): Promise<void> {
  checkOptions(fields);
  const setup = setupOf(fields.kind ?? "", fields);
  await enter();
  const terms = { ...termsOf(setup, fields), rated: !!fields.rated };
  // A seek can't ask for a side or for a player.
  const isSeek = fields.opponent === "anyone" && terms.seat === undefined && !terms.opponents?.length;
  const body = { setup, clock: terms.clock, rated: terms.rated };
  follow(await (isSeek ? api.seek({ client, body }) : parlor.challenge(setup, terms)));
}

function Fields() {
  const values = useValues();
  const kind = chosen(kindOptions(), values.kind);
  const setup = setupOf(kind, values);
  const gone =
    values.kind && values.kind !== kind ? "The game that you chose is no longer on offer." : undefined;
  const canBeRated = shared.me?.guest === false && isAmongPeople(setup, values) && mayBeRated(setup);
  return (
    <>
      <Choice label="Game" name="kind" options={kindOptions()} hint={gone} />
      <SetupFields kind={kind} />
      <TermFields setup={setup} />
      {canBeRated && <Choice label="Rating" name="rated" options={STAKES} />}
      {isCustom(kind) && <OptionsField />}
    </>
  );
}

/** `against` is the name of a person to play. */
export function NewGameForm({ against }: { against?: string }) {
  const tables = myGames().length + myChallenges().length;
  const submit = shared.me ? "Play" : mustLogIn() ? "Log in to play" : "Play as a guest";
  const initial = against ? { opponent: "person", opponents: against } : undefined;
  return (
    <Form submit={submit} does={start} cause={tables} initial={initial}>
      <Fields />
    </Form>
  );
}

export function NewGame() {
  return (
    <Panel title="Play a bot or a friend">
      <NewGameForm />
    </Panel>
  );
}
