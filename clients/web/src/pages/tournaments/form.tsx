import * as api from "parlor-client";
import { useState } from "preact/hooks";
import { link, redirect } from "../../routes";
import { client, enter, mustLogIn } from "../../server/session";
import { shared } from "../../server/shared";
import { Choice, chosen, Field, type Option, useValues } from "../../ui/fields";
import { Form, type Submission } from "../../ui/forms";
import { DAY_S } from "../../words/dates";
import { isCustom, kindOptions, mayBeRated } from "../../words/kinds";
import { rolesOf } from "../../words/seats";
import { shortClock } from "../../words/terms";
import { FORMATS } from "../../words/tournaments";
import { STAKES } from "../lobby/new-game";
import { LinkButton, SignedOut } from "../parts";
import { CLOCK_OPTIONS } from "../terms/clocks";
import { checkOptions, OptionsField } from "../terms/custom";
import { SetupFields, setupOf } from "../terms/setup";
import { changesOf, mostPlayers, OWN_CLOCK, termsOf, valuesOf } from "./values";

const HINTS: Record<string, string> = {
  swiss: "Players on equal points meet.",
  round_robin: "Everyone meets everyone.",
  knockout: "The losers go out.",
};
const VISIBILITIES: Option[] = [
  ["public", "Anyone"],
  ["private", "Whoever has the link"],
];
const MOST_S = 14 * DAY_S;

const NameField = () => <Field label="Name" name="name" required />;
const BreakField = () => (
  <Field label="Seconds between rounds" name="round_break_s" range={[0, MOST_S]} placeholder="0" />
);

function Fields({ old }: { old?: api.Tournament }) {
  const values = useValues();
  const kinds = kindOptions(old?.kind);
  const kind = chosen(kinds, values.kind);
  const setup = setupOf(kind, values);
  const isForTwo = rolesOf(setup).length <= 2;
  const formats = Object.entries(FORMATS).filter(([format]) => isForTwo || format !== "round_robin");
  const format = chosen(formats, values.format);
  const ownClock: Option[] =
    old && valuesOf(old).clock === OWN_CLOCK ? [[OWN_CLOCK, shortClock(old.clock)]] : [];
  const most = mostPlayers(format);
  return (
    <>
      <NameField />
      <Choice label="Game" name="kind" options={kinds} />
      <SetupFields kind={kind} />
      <Choice label="Clock" name="clock" options={[...CLOCK_OPTIONS, ...ownClock]} />
      {shared.me?.guest === false && mayBeRated(setup) && (
        <Choice label="Rating" name="rated" options={STAKES} />
      )}
      <Choice label="Format" name="format" options={formats} hint={HINTS[format]} />
      {format === "swiss" && <Field label="Rounds" name="rounds" range={[1, 30]} value="5" required />}
      {isForTwo && <Field label="Games for each pair" name="games_per_pair" range={[1, 8]} placeholder="1" />}
      <Field label="Most players" name="max_players" range={[2, most]} placeholder={`${most}`} />
      <Choice label="Who can join" name="visibility" options={VISIBILITIES} />
      <Field label="Start" name="starts_at" type="datetime-local" hint="Leave it empty to start by hand." />
      <BreakField />
      <Field
        label="Seconds for a first move"
        name="no_show_s"
        range={[1, MOST_S]}
        value="300"
        required
        hint="Whoever takes longer forfeits."
      />
      {isCustom(kind) && <OptionsField />}
    </>
  );
}

async function create({ fields }: Submission): Promise<void> {
  checkOptions(fields);
  await enter();
  const { id } = await api.createTournament({ client, body: termsOf(fields) });
  redirect(`tournaments/${id}`);
}

export function NewTournament() {
  if (mustLogIn()) return <SignedOut title="New tournament">Log in to organise a tournament.</SignedOut>;
  return (
    <div class="medium">
      <h1>New tournament</h1>
      <div class="panel">
        <Form submit={shared.me ? "Create" : "Create as a guest"} does={create}>
          <Fields />
          <p class="quiet">You will be its organiser, and play only if you join.</p>
        </Form>
      </div>
    </div>
  );
}

export function EditTournament({ tournament }: { tournament: api.Tournament }) {
  const [before] = useState(() => valuesOf(tournament));
  const [{ id }, isOpen] = [tournament, tournament.status === "open"];
  const save = async ({ fields }: Submission) => {
    checkOptions(fields);
    const { name, round_break_s } = fields;
    const body = changesOf(before, isOpen ? fields : { ...before, name, round_break_s });
    await api.updateTournament({ client, path: { id }, body });
    redirect(`tournaments/${id}`);
  };
  return (
    <div class="medium">
      <h1>Edit the tournament</h1>
      <div class="panel">
        <Form submit="Save" does={save} initial={before}>
          {isOpen ? (
            <Fields old={tournament} />
          ) : (
            <>
              <NameField />
              <BreakField />
              <p class="quiet">The other terms can change only while a tournament is open.</p>
            </>
          )}
        </Form>
      </div>
      <LinkButton href={link(`tournaments/${id}`)}>Back to the tournament</LinkButton>
    </div>
  );
}
