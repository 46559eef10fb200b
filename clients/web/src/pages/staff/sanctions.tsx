import * as api from "parlor-client";
import { outranks, useStaffBadges } from "../../server/club";
import { client } from "../../server/session";
import { Ask } from "../../ui/ask";
import { Choice, Field, type Option, useValues } from "../../ui/fields";
import type { Submission } from "../../ui/forms";
import { Entry } from "../../ui/lists";
import { Name } from "../../ui/name";
import { tell } from "../../ui/notices";
import { PagedRows, usePaged } from "../../ui/paging";
import { DAY_S } from "../../words/dates";
import { isolated } from "../../words/foreign";
import { howLong, SANCTIONED } from "../../words/sanctions";

const TYPES: Option[] = [
  ["mute", "Mute"],
  ["ban", "Ban"],
];

const LENGTHS: Option[] = [
  ["3600", "An hour"],
  [`${DAY_S}`, "A day"],
  [`${7 * DAY_S}`, "A week"],
  [`${30 * DAY_S}`, "30 days"],
  [`${365 * DAY_S}`, "A year"],
  ["", "Until it is lifted"],
];

function SanctionFields() {
  const effect =
    useValues().type === "ban"
      ? "A ban shuts the user out, and resigns its games at once."
      : "A muted user can play, but can't write in chats.";
  return (
    <>
      <Choice label="Sanction" name="type" options={TYPES} hint={effect} />
      <Choice label="For how long" name="for_s" options={LENGTHS} value={`${DAY_S}`} />
      <Field label="Reason" name="reason" hint="The user is told this." required />
    </>
  );
}

export function Impose({ username, onChange }: { username: string; onChange?: () => void }) {
  const impose = async ({ fields: { type, reason = "", for_s } }: Submission) => {
    const body = { type: type as api.SanctionType, reason, for_s: for_s ? Number(for_s) : undefined };
    const { until } = await api.imposeSanction({ client, path: { username }, body });
    tell(`${username} is ${SANCTIONED[body.type]} ${howLong(until)}.`);
    onChange?.();
  };
  return (
    <Ask label="Mute or ban" title={`Mute or ban ${username}`} submit="Impose it" does={impose}>
      <SanctionFields />
    </Ask>
  );
}

/** Those in force, of one user or of all. */
export function Sanctions({
  of,
  version,
  onChange,
}: {
  of?: string;
  version: unknown;
  onChange: () => void;
}) {
  const list = usePaged((page) => api.listSanctions({ client, query: { ...page, username: of } }), {
    version,
  });
  const withBadges = useStaffBadges();
  const row = ({ username, type, reason, until }: api.Sanction) => {
    const user = withBadges(username);
    const lift = ({ fields: { reason } }: Submission) =>
      api.liftSanction({ client, path: { username, type }, query: { reason } }).then(onChange);
    const title = (
      <>
        <Name user={user} /> is {SANCTIONED[type]} {howLong(until)}
      </>
    );
    return (
      <Entry key={`${type} ${username}`} title={title} detail={isolated(reason)}>
        {outranks(user.user_role) && (
          <Ask label="Lift" title={`Lift the ${type} of ${username}`} submit={`Lift the ${type}`} does={lift}>
            <Field label="Reason (optional)" name="reason" />
          </Ask>
        )}
      </Entry>
    );
  };
  return <PagedRows list={list} empty="No mute or ban is in force." row={row} />;
}
