// A guest has no password, so once its login ends there is no way back in.

import { updateMe } from "parlor-client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { myGames } from "../../server/feed";
import { client } from "../../server/session";
import { shared, update } from "../../server/shared";
import { Dialog } from "../../ui/dialog";
import { Field, type Values } from "../../ui/fields";
import { Form, type Submission } from "../../ui/forms";
import { tell } from "../../ui/notices";
import { count } from "../../words/plain";
import { InvitationField, invitationIn, NewPasswordField } from "./fields";

/** Gives the guest's own account a name and a password. `typed` is what it has entered elsewhere. */
export function KeepForm({ typed = {} }: { typed?: Values }) {
  const keep = async ({ fields }: Submission) => {
    const { username, password } = fields;
    const renamed = username === shared.me?.username ? undefined : username?.trim();
    const body = { username: renamed, password, email: typed.email, invitation: invitationIn(fields) };
    update({ me: await updateMe({ client, body }) });
    tell("Your account is kept. You can log in with its name and password.");
  };
  return (
    <Form layout="stack" submit="Keep this account" does={keep}>
      <Field
        label="Name to keep"
        name="username"
        value={typed.username ?? shared.me?.username}
        hint="It can't be changed afterwards."
        autocomplete="username"
        required
      />
      <NewPasswordField label="Choose a password" typed={typed.password} />
      <InvitationField label="Your invitation" typed={typed.invitation} />
    </Form>
  );
}

interface Question {
  action: string;
  typed?: Values;
  answer: (goesOn: boolean) => void;
}

function Warning({ action, typed, answer }: Question) {
  const running = myGames().length;
  return (
    <Dialog title="You would lose this account" onClose={() => answer(false)}>
      <p>
        You are a guest, so you could never get back to <b>{shared.me?.username}</b>
        {running > 0 ? `, its ${count(running, "running game")}` : ""} or its results and saved games. A
        password keeps them all.
      </p>
      <KeepForm typed={typed} />
      <p class="buttons">
        <button type="button" onClick={() => answer(true)}>
          {action} anyway
        </button>
        <button type="button" onClick={() => answer(false)}>
          Cancel
        </button>
      </p>
    </Dialog>
  );
}

type MayLeave = (action: string, typed?: Values) => Promise<boolean>;

/** A way to ask whether the user really wants to leave its account, and the warning to draw meanwhile. */
export function useGuestWarning(): [MayLeave, ComponentChildren] {
  const [question, setQuestion] = useState<Question>();
  // One warning is enough, though the password may take several tries.
  const [warned, setWarned] = useState<string>();
  const mayLeave: MayLeave = async (action, typed) => {
    const { me } = shared;
    if (!me?.guest || warned === me.id) return true;
    const goesOn = await new Promise<boolean>((answer) => setQuestion({ action, typed, answer }));
    setQuestion(undefined);
    if (goesOn) setWarned(me.id);
    return goesOn;
  };
  // Keeping the account answers it too.
  if (!shared.me?.guest) question?.answer(false);
  return [mayLeave, question && <Warning {...question} />];
}
