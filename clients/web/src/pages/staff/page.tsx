import { listUsers } from "parlor-client";
import { link, route } from "../../routes";
import { isStaff } from "../../server/club";
import { useVersion } from "../../server/live";
import { client } from "../../server/session";
import { shared } from "../../server/shared";
import { chosen, type Option, Pills } from "../../ui/fields";
import { Filters } from "../../ui/filters";
import { Panel } from "../../ui/lists";
import { PagedRows, usePaged } from "../../ui/paging";
import { SignedOut } from "../parts";
import { userRow } from "../profile/search";
import { Audit } from "./audit";
import { Invitations } from "./invitations";
import { Reports } from "./reports";
import { Sanctions } from "./sanctions";

const PARTS: Option[] = [
  ["", "Reports"],
  ["sanctions", "Sanctions"],
  ["invitations", "Invitations"],
  ["roles", "Roles"],
  ["audit", "Audit list"],
];

function AllSanctions() {
  const [version, reread] = useVersion();
  return (
    <Panel title="Sanctions in force">
      <Sanctions version={version} onChange={reread} />
    </Panel>
  );
}

function StaffList() {
  const list = usePaged((page) => listUsers({ client, query: { ...page, staff: true } }));
  return (
    <Panel title="Moderators and admins">
      <PagedRows list={list} empty="There are none." row={userRow} />
      <p class="quiet">
        An admin changes a role on the profile of <a href={link("players")}>a player</a>.
      </p>
    </Panel>
  );
}

export function StaffArea() {
  if (!shared.me) return <SignedOut title="Staff">This page is for moderators and admins.</SignedOut>;
  if (!isStaff()) return <h1>This page is for moderators and admins</h1>;
  const part = chosen(PARTS, route().query.part);
  return (
    <div class="medium">
      <h1>Staff</h1>
      <Filters resets={["page", "audit", "status"]}>
        <Pills label="Part" name="part" options={PARTS} />
      </Filters>
      {part === "" && <Reports />}
      {part === "sanctions" && <AllSanctions />}
      {part === "invitations" && <Invitations />}
      {part === "roles" && <StaffList />}
      {part === "audit" && <Audit />}
    </div>
  );
}
