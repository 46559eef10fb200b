import { type AuditAction, type AuditEntry, listAudit } from "parlor-client";
import { useStaffBadges } from "../../server/club";
import { client } from "../../server/session";
import { Panel } from "../../ui/lists";
import { Name } from "../../ui/name";
import { PagedRows, usePaged } from "../../ui/paging";
import { dayAndTime } from "../../words/dates";
import { isolated } from "../../words/foreign";
import { howLong } from "../../words/sanctions";

/** Each stands between the names of who did it and to whom. */
const DEEDS: Record<AuditAction, string> = {
  set_role: "set the role of",
  reset_password: "reset the password of",
  mute: "muted",
  lift_mute: "lifted the mute of",
  ban: "banned",
  lift_ban: "lifted the ban of",
  delete_message: "deleted a message of",
  close_report: "closed a report about",
  create_invitation: "made an invitation",
  delete_invitation: "deleted an invitation",
  rename_tournament: "renamed a tournament of",
  cancel_tournament: "cancelled a tournament of",
};

function ending({ action, role, until }: AuditEntry): string {
  if (action === "mute" || action === "ban") return ` ${howLong(until)}`;
  return role ? ` to ${role}` : "";
}

/** What staff did, to one user or to any. */
export function Audit({ username, version }: { username?: string; version?: unknown }) {
  const list = usePaged((page) => listAudit({ client, query: { ...page, username } }), {
    name: "audit",
    limit: username ? 5 : 20,
    version,
  });
  const withBadges = useStaffBadges();
  const row = (entry: AuditEntry) => (
    <li key={entry.id}>
      <div class="entry-text">
        <div>
          {entry.by_operator ? "The operator" : <Name user={withBadges(entry.actor)} />} {DEEDS[entry.action]}{" "}
          {!entry.action.endsWith("_invitation") && <Name user={withBadges(entry.username)} />}
          {ending(entry)}
        </div>
        <div class="quiet">
          {dayAndTime(entry.created_at)}
          {entry.reason && ` · ${isolated(entry.reason)}`}
        </div>
      </div>
    </li>
  );
  return (
    <Panel title="Audit list">
      <PagedRows list={list} empty="The staff have done nothing yet." row={row} />
    </Panel>
  );
}
