// Confirming an address and resetting a password, which both go by a link in a mail.

import * as api from "parlor-client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { link, route } from "../../routes";
import { client, loadMe, parlor } from "../../server/session";
import { shared } from "../../server/shared";
import { Field } from "../../ui/fields";
import { Act, Form, type Submission } from "../../ui/forms";
import { tell } from "../../ui/notices";
import { NO_MAIL } from "../../words/errors";
import { NewPasswordField } from "./fields";
import { useGuestWarning } from "./keep";

export function EmailState({ me: { email, email_confirmed } }: { me: api.Me }) {
  if (!shared.club.mail) return null;
  if (!email) return <p class="quiet">With a confirmed address, you can reset a forgotten password.</p>;
  if (email_confirmed) return <p class="quiet">{email} is confirmed.</p>;
  const send = () =>
    api.requestEmailConfirmation({ client }).then(() => tell(`A mail is on its way to ${email}.`));
  return (
    <p class="callout">
      <span>{email} is not confirmed yet. Open the link that was mailed to it.</span>
      <Act does={send}>Send again</Act>
    </p>
  );
}

function Step({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="narrow">
      <h1>{title}</h1>
      <div class="panel">{children}</div>
    </div>
  );
}

export function ForgotPassword() {
  const [asked, setAsked] = useState<string>();
  const ask = async ({ fields: { email = "" } }: Submission) => {
    await api.requestPasswordReset({ client, body: { email } });
    setAsked(email);
  };
  return (
    <Step title="Forgot your password?">
      {shared.club.mail ? (
        <Form layout="stack" submit="Mail me a link" does={ask}>
          <Field label="Email" name="email" type="email" autocomplete="email" required />
        </Form>
      ) : (
        <p>{NO_MAIL}</p>
      )}
      <p role="status">
        {asked &&
          `If ${asked} is the confirmed address of an account, a link is on its way. It works for an hour.`}
      </p>
    </Step>
  );
}

/** The token of the link that is open, whether this page has used it, and the way to say that it has. */
function useLink(): [string, boolean, () => void] {
  const token = route().query.token ?? "";
  const [used, setUsed] = useState<string>();
  return [token, used === token, () => setUsed(token)];
}

export function ResetPassword() {
  const [token, isUsed, noteUsed] = useLink();
  const [mayLeave, warning] = useGuestWarning();
  const reset = async ({ fields: { password = "" } }: Submission) => {
    if (!(await mayLeave("Log in"))) return false;
    await parlor.resetPassword(token, password);
    noteUsed();
    await loadMe();
  };
  return (
    <Step title="Choose a new password">
      {isUsed ? (
        <p role="status">
          Your password is changed, and you are logged in. <a href={link("")}>Find a game</a>.
        </p>
      ) : (
        <>
          <p class="quiet">This ends all your other logins, and your personal tokens.</p>
          <Form layout="stack" submit="Set the password" does={reset}>
            <NewPasswordField label="New password" />
          </Form>
          <p>
            <a href={link("forgot-password")}>Ask for a new link</a>
          </p>
        </>
      )}
      {warning}
    </Step>
  );
}

/** It takes a press, so that a mail program which opens links by itself confirms nothing. */
export function ConfirmEmail() {
  const [token, isUsed, noteUsed] = useLink();
  const send = () => api.confirmEmail({ client, body: { token } }).then(noteUsed);
  return (
    <Step title="Confirm your address">
      <p role="status">
        {isUsed
          ? "Your address is confirmed."
          : "Once it is confirmed, you can reset a forgotten password by mail."}
      </p>
      {!isUsed && <Form layout="stack" submit="Confirm it" does={send} />}
      <p>
        <a href={link("account")}>Your account</a>
      </p>
    </Step>
  );
}
