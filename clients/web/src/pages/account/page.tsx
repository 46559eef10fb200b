import * as api from "parlor-client";
import { go, profileLink } from "../../routes";
import { ONCE, useLive } from "../../server/live";
import { client, leave, loadMe, parlor } from "../../server/session";
import { shared, update } from "../../server/shared";
import { Field } from "../../ui/fields";
import { Act, Form, type Submission } from "../../ui/forms";
import { Panel } from "../../ui/lists";
import { Name } from "../../ui/name";
import { tell } from "../../ui/notices";
import { badged } from "../../words/badges";
import { told } from "../../words/sanctions";
import { SignedOut } from "../parts";
import { Blocks } from "./blocks";
import { BotAccount } from "./bot";
import { KeepForm, useGuestWarning } from "./keep";
import { EmailState } from "./mail";
import { OwnData } from "./own-data";
import { Tokens } from "./tokens";

/** A field that was left alone may be out of date, since another device can change the account too. */
async function save({ fields, edited }: Submission): Promise<false | undefined> {
  const changes: api.UserChanges = {
    username: edited.username?.trim(),
    email: edited.email === undefined ? undefined : edited.email.trim() || null,
    password: edited.password || undefined,
  };
  if (changes.username === shared.me?.username) changes.username = undefined;
  if (changes.email === shared.me?.email) changes.email = undefined;
  if (Object.values(changes).every((value) => value === undefined)) {
    tell("Nothing has changed.");
    return false;
  }
  const body = { ...changes, current_password: fields.current_password };
  update({ me: await api.updateMe({ client, body }) });
  tell("Your account is saved.");
}

function GuestSettings({ me }: { me: api.Me }) {
  return (
    <>
      <Panel title="Keep your guest account">
        <p class="quiet">With a password you can log in again, on any device, and play rated games.</p>
        <KeepForm />
      </Panel>
      <Panel title="Or stay a guest">
        <Form layout="inline" plain submit="Rename" does={save}>
          <Field label="Name" name="username" value={me.username} required />
        </Form>
      </Panel>
    </>
  );
}

function Settings({ me }: { me: api.Me }) {
  return (
    <Panel title="Email and password">
      <EmailState me={me} />
      <Form layout="stack" submit="Save" does={save}>
        {/* It tells a password manager whose password this is. */}
        <input hidden readOnly autocomplete="username" value={me.username} />
        <Field label="Email" name="email" type="email" value={me.email ?? ""} autocomplete="email" />
        <Field
          label="New password"
          name="password"
          type="password"
          hint="Leave it empty to keep yours. A new one logs out your other devices."
          autocomplete="new-password"
        />
        <Field
          label="Current password"
          name="current_password"
          type="password"
          autocomplete="current-password"
          required
        />
      </Form>
    </Panel>
  );
}

function Leaving({ me }: { me: api.Me }) {
  const [mayLeave, warning] = useGuestWarning();
  const logOut = async () => {
    if (!(await mayLeave("Log out"))) return;
    go("");
    await leave(() => parlor.logOut());
  };
  const erase = async ({ fields: { password } }: Submission) => {
    if (!confirm("Delete this account for good?")) return false;
    await leave(() => api.deleteMe({ client, body: { password } }));
    go("");
  };
  return (
    <>
      <Panel title="This browser">
        <p class="buttons">
          <Act does={logOut}>Log out</Act>
        </p>
        {warning}
      </Panel>
      <Panel title="Delete the account">
        <p class="quiet">This resigns your games, and erases your name, messages and saved games.</p>
        <Form layout="stack" plain submit="Delete account" does={erase}>
          {!me.guest && (
            <Field
              label="Password to confirm"
              name="password"
              type="password"
              autocomplete="current-password"
              required
            />
          )}
        </Form>
      </Panel>
    </>
  );
}

export function Account() {
  useLive(loadMe, ONCE);
  const { me } = shared;
  if (!me) return <SignedOut title="Your account">You are not logged in.</SignedOut>;
  return (
    <div class="medium" key={me.id}>
      <h1>
        <Name plain user={badged(me)} /> {me.guest && <span class="status">Guest</span>}
      </h1>
      <p>
        <a href={profileLink(me.username)}>Your profile</a>
      </p>
      {me.sanctions.map((sanction) => (
        <p key={sanction.type} class="callout">
          {told(sanction)}
        </p>
      ))}
      <div class="columns">
        <div>
          {me.guest ? <GuestSettings me={me} /> : <Settings me={me} />}
          <Tokens />
          <BotAccount me={me} />
        </div>
        <div>
          <Blocks />
          <OwnData me={me} />
          <Leaving me={me} />
        </div>
      </div>
    </div>
  );
}
