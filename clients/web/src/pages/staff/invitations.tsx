import * as api from "parlor-client";
import { useState } from "preact/hooks";
import { link } from "../../routes";
import { useStaffBadges } from "../../server/club";
import { useVersion } from "../../server/live";
import { client, parlor } from "../../server/session";
import { shared } from "../../server/shared";
import { Secret } from "../../ui/copy";
import { Choice, Field, type Option } from "../../ui/fields";
import { Act, Form, type Submission } from "../../ui/forms";
import { Entry, Panel } from "../../ui/lists";
import { Name } from "../../ui/name";
import { PagedRows, usePaged } from "../../ui/paging";
import { DAY_S, day, dayAndTime } from "../../words/dates";
import { isolated } from "../../words/foreign";
import { count } from "../../words/plain";

const LIVES = [1, 14, 90].map((days): Option => [`${days * DAY_S}`, count(days, "day")]);

const signUpLink = (invitation: string) => new URL(link("login", { invitation }), location.href).href;

export function Invitations() {
  const [version, reread] = useVersion();
  const [made, setMade] = useState<api.IssuedInvitation>();
  const list = usePaged((query) => api.listInvitations({ client, query }), { version });
  const withBadges = useStaffBadges();
  const make = async ({ fields: { note, for_s } }: Submission) => {
    setMade(await api.createInvitation({ client, body: { note, for_s: Number(for_s) } }));
    reread();
  };
  const erase = async (id: string) => {
    await api.deleteInvitation({ client, path: { id } });
    if (made?.id === id) setMade(undefined);
    reread();
  };
  const row = ({ id, note, creator, used_by, created_at, expires_at }: api.Invitation) => {
    const life = `${Date.parse(expires_at) > parlor.now() ? "Good until" : "Ended on"} ${dayAndTime(expires_at)}`;
    const detail = (
      <>
        Made on {day(created_at)} {creator && ["by ", <Name user={withBadges(creator)} />]} ·{" "}
        {used_by ? ["Used by ", <Name user={withBadges(used_by)} />] : life}
      </>
    );
    return (
      <Entry key={id} title={note ? isolated(note) : "No note"} detail={detail}>
        {!used_by && <Act does={() => erase(id)}>Delete</Act>}
      </Entry>
    );
  };
  return (
    <>
      <Panel title="New invitation">
        <p class="quiet">
          {shared.club.open_sign_up
            ? "Sign-up is open, so nobody needs an invitation now."
            : "Sign-up is closed. An invitation makes one account."}
        </p>
        <Form submit="Make an invitation" does={make}>
          <Field label="Note (optional)" name="note" placeholder="Whom it is for" />
          <Choice label="Good for" name="for_s" options={LIVES} value={`${14 * DAY_S}`} />
        </Form>
        {made && <Secret label="Sign-up link" what="link" text={signUpLink(made.invitation)} />}
      </Panel>
      <Panel title="Invitations">
        <PagedRows list={list} empty="There are none." row={row} />
      </Panel>
    </>
  );
}
