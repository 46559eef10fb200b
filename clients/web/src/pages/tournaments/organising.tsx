import * as api from "parlor-client";
import { link } from "../../routes";
import { ONCE, useLive } from "../../server/live";
import { client } from "../../server/session";
import { allStandings, isOver, takesEntries } from "../../server/tournaments";
import { Ask, Opener } from "../../ui/ask";
import { Choice, Field, type Option } from "../../ui/fields";
import { Act, Form, type Submission } from "../../ui/forms";
import { NoRows, Panel } from "../../ui/lists";
import { nameOf } from "../../words/players";
import { LinkButton } from "../parts";
import { BOTS } from "../terms/further";
import type { Props } from "./parts";

function Removal({ id, done }: { id: string; done: () => void }) {
  const { value, refusal } = useLive((signal) => allStandings(id, signal), ONCE);
  const options = value
    ?.flatMap(({ username, withdrawn }): Option[] =>
      username && !withdrawn ? [[username, nameOf({ username })]] : [],
    )
    .sort(([, one], [, other]) => one.localeCompare(other));
  if (!options?.length) return <NoRows items={options} refusal={refusal} empty="Nobody is in it." />;
  const remove = ({ fields: { username = "" } }: Submission) =>
    api.leaveTournament({ client, path: { id, username } }).then(done);
  return (
    <Form layout="stack" submit="Remove" does={remove}>
      <Choice
        label="Player"
        name="username"
        options={options}
        hint="A person who is removed can't join again."
      />
    </Form>
  );
}

function Cancelling({ id, done }: { id: string; done: () => void }) {
  const cancel = async () => {
    if (!confirm("Cancel the tournament for good? Games that have begun are played out.")) return;
    await api.cancelTournament({ client, path: { id } });
    done();
  };
  return <Act does={cancel}>Cancel the tournament</Act>;
}

/** What staff may do to another's tournament. */
export function Moderating({ tournament, refresh }: Props) {
  const { id, name } = tournament;
  const rename = ({ fields }: Submission) =>
    api.updateTournament({ client, path: { id }, body: { name: fields.name } }).then(refresh);
  return (
    <Panel title="For staff">
      <div class="buttons">
        <Ask label="Rename" title="Rename the tournament" submit="Save" does={rename}>
          <Field label="Name" name="name" value={name} required />
        </Ask>
        {!isOver(tournament) && <Cancelling id={id} done={refresh} />}
      </div>
    </Panel>
  );
}

export function Organising({ tournament, refresh }: Props) {
  const { id, status, rated, round } = tournament;
  const request = { client, path: { id } };
  const addBot = ({ fields: { username } }: Submission) =>
    api.joinTournament({ ...request, body: { username } }).then(refresh);
  return (
    <Panel title="For the organiser">
      <div class="buttons">
        {status === "open" && (
          <Act main does={() => api.startTournament(request).then(refresh)}>
            Start now
          </Act>
        )}
        <LinkButton href={link(`tournaments/${id}/edit`)}>Edit</LinkButton>
        {takesEntries(tournament) && !rated && (
          <Ask label="Add a bot" title="Add a bot" submit="Add" does={addBot}>
            <Choice label="Bot" name="username" options={BOTS} hint="Each can play once." />
          </Ask>
        )}
        {!isOver(tournament) && (
          <>
            <Opener label="Remove a player" title="Remove a player">
              {(close) => (
                <Removal
                  id={id}
                  done={() => {
                    close();
                    refresh();
                  }}
                />
              )}
            </Opener>
            <Cancelling id={id} done={refresh} />
          </>
        )}
      </div>
      {round > 0 && <p class="quiet">To set a result yourself, press “Rule” under “Pairings”.</p>}
    </Panel>
  );
}
