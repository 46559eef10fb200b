import { useEffect } from "preact/hooks";
import { link, route } from "../../routes";
import { loadMe, parlor } from "../../server/session";
import { shared } from "../../server/shared";
import { Field } from "../../ui/fields";
import { Form, type Submission } from "../../ui/forms";
import { Panel } from "../../ui/lists";
import { InvitationField, invitationIn, NewPasswordField } from "./fields";
import { KeepForm, useGuestWarning } from "./keep";

export function Login() {
  const [mayLeave, warning] = useGuestWarning();
  const isMember = shared.me?.guest === false;
  useEffect(() => {
    // Back should not lead to a form that has done its work.
    if (isMember) location.replace(`#/${route().query.next?.replace(/^(login|\w+-password).*/s, "") ?? ""}`);
  }, [isMember]);
  const logIn = async ({ fields: { username = "", password = "" } }: Submission) =>
    (await mayLeave("Log in")) && parlor.logIn(username.trim(), password).then(loadMe);
  const signUp = async ({ fields }: Submission) => {
    const { username = "", password = "", email } = fields;
    if (!(await mayLeave("Sign up", fields))) return false;
    await parlor.signUp(username.trim(), password, email, { invitation: invitationIn(fields) });
    await loadMe();
  };
  return (
    <div class="medium">
      <h1>Log in or sign up</h1>
      {!shared.club.guests && (
        <p class="callout">This club takes no guests, so you need an account to play.</p>
      )}
      <div class="columns">
        <div>
          <Panel title="Log in">
            <Form layout="stack" submit="Log in" does={logIn}>
              <Field label="Name" name="username" autocomplete="username" required />
              <Field
                label="Password"
                name="password"
                type="password"
                autocomplete="current-password"
                required
              />
            </Form>
            {shared.club.mail && (
              <p>
                <a href={link("forgot-password")}>Forgot your password?</a>
              </p>
            )}
          </Panel>
          {shared.me?.guest && (
            <Panel title="Keep your guest account">
              <p class="quiet">With a password, your games stay yours and you can play rated ones.</p>
              <KeepForm />
            </Panel>
          )}
        </div>
        <div>
          <Panel title={shared.me?.guest ? "Or start a new account" : "Sign up"}>
            <Form layout="stack" submit="Sign up" plain={shared.me?.guest} does={signUp}>
              <Field label="New name" name="username" autocomplete="username" required />
              <NewPasswordField label="New password" />
              <Field label="Email (optional)" name="email" type="email" autocomplete="email" />
              <InvitationField label="Invitation" />
            </Form>
          </Panel>
        </div>
      </div>
      {warning}
    </div>
  );
}
