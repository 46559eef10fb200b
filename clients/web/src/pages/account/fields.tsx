// The fields that several of an account's forms have.

import { route } from "../../routes";
import { shared } from "../../server/shared";
import { Field, type Values } from "../../ui/fields";

export function NewPasswordField({ label, typed }: { label: string; typed?: string }) {
  return (
    <Field
      label={label}
      name="password"
      type="password"
      value={typed}
      hint="At least 8 characters."
      autocomplete="new-password"
      required
    />
  );
}

/** While sign-up is closed, a full account needs an invitation, which a link may bring. */
export function InvitationField({ label, typed }: { label: string; typed?: string }) {
  if (shared.club.open_sign_up) return null;
  const hint = "Sign-up is by invitation, which the club's staff give out.";
  return (
    <Field label={label} name="invitation" value={typed ?? route().query.invitation} hint={hint} required />
  );
}

/** The whole link may have been pasted. */
export const invitationIn = ({ invitation }: Values) => invitation?.trim().replace(/^.*[?&]invitation=/, "");
