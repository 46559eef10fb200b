import * as api from "parlor-client";
import { go } from "../routes";
import { client, loadMe, parlor } from "../server/session";
import { shared, update } from "../server/shared";
import { Act, Field, type Fields, Form } from "../ui/forms";
import { Panel } from "../ui/lists";
import { tell } from "../ui/notices";

function Doors() {
  const arrive = () => loadMe().then(() => go(""));
  return (
    <div class="columns">
      <Panel title="Log in">
        <Form
          submit="Log in"
          does={({ username = "", password = "" }) => parlor.logIn(username, password).then(arrive)}
        >
          <Field label="Name" name="username" required />
          <Field label="Password" name="password" type="password" required />
        </Form>
      </Panel>
      <Panel title="Sign up">
        <Form
          submit="Sign up"
          does={({ username = "", password = "", email }) =>
            parlor.signUp(username, password, email).then(arrive)
          }
        >
          <Field label="New name" name="username" required />
          <Field label="New password" name="password" type="password" required />
          <Field label="Email (optional)" name="email" type="email" />
        </Form>
      </Panel>
    </div>
  );
}

function Settings({ me }: { me: api.Me }) {
  const save = async (fields: Fields, form: HTMLFormElement) => {
    const changed = await api.updateMe({ client, body: { ...fields, email: fields.email ?? null } });
    update({ me: changed });
    tell("Your account is saved.");
    form.reset();
  };
  const erase = async ({ password }: Fields) => {
    if (!confirm("Delete this account for good?")) return;
    await api.deleteMe({ client, body: { password } });
  };
  return (
    <div class="columns">
      <Panel title={me.guest ? "Keep this account" : "Edit"}>
        {me.guest && (
          <p class="quiet">You are a guest. With a password you can log in again, and play rated games.</p>
        )}
        <Form submit="Save" does={save}>
          {me.guest && <Field label="Name" name="username" value={me.username} />}
          <Field label="Email" name="email" type="email" value={me.email ?? ""} />
          <Field label="New password" name="password" type="password" />
          {!me.guest && <Field label="Current password" name="current_password" type="password" required />}
        </Form>
      </Panel>
      <Panel title="Leave">
        <p>
          <Act does={() => parlor.logOut()}>Log out</Act>
        </p>
        <p class="quiet">
          Deleting the account resigns its games, and erases its name, messages and saved games.
        </p>
        <Form inline submit="Delete account" does={erase}>
          {!me.guest && <Field label="Password to confirm" name="password" type="password" required />}
        </Form>
      </Panel>
    </div>
  );
}

export function Account() {
  return (
    <>
      <h1>{shared.me?.username ?? "Your account"}</h1>
      {shared.me ? <Settings me={shared.me} /> : <Doors />}
    </>
  );
}
