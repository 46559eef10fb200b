import * as api from "parlor-client";
import { outranks } from "../../server/club";
import { client } from "../../server/session";
import { shared, update } from "../../server/shared";
import { Ask } from "../../ui/ask";
import { Choice, Field, type Option } from "../../ui/fields";
import type { Submission } from "../../ui/forms";
import { Panel } from "../../ui/lists";
import { Audit } from "../staff/audit";
import { Impose, Sanctions } from "../staff/sanctions";

const ROLES: Option[] = [
  ["member", "Member"],
  ["moderator", "Moderator"],
  ["admin", "Admin"],
];

interface Props {
  user: api.User;
  /** Changes after each `onChange`. */
  version: unknown;
  onChange: () => void;
}

/** What only staff see of a user. */
export function Moderation({ user, version, onChange }: Props) {
  const { username } = user;
  const setRole = async ({ fields: { role, reason } }: Submission) => {
    const changed = await api.setRole({
      client,
      path: { username },
      body: { role: role as api.UserRole, reason },
    });
    if (changed.id === shared.me?.id) update({ me: { ...shared.me, ...changed } });
    onChange();
  };
  return (
    <>
      <Panel title="Moderation">
        <Sanctions of={username} version={version} onChange={onChange} />
        <div class="buttons">
          {outranks(user.role) && <Impose username={username} onChange={onChange} />}
          {shared.me?.role === "admin" && !user.guest && (
            <Ask
              label="Change the role"
              title={`The role of ${username}`}
              submit="Set the role"
              does={setRole}
            >
              <Choice label="Role" name="role" options={ROLES} value={user.role} />
              <Field label="Reason (optional)" name="reason" />
            </Ask>
          )}
        </div>
      </Panel>
      <Audit username={username} version={version} />
    </>
  );
}
