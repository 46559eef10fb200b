// Who is who in the club.

import { type Block, listBlocks, listUsers, type UserRole } from "parlor-client";
import { type Badged, badged } from "../words/badges";
import { all, type Live, ONCE, useLive } from "./live";
import { client } from "./session";
import { shared } from "./shared";

const RANKS: UserRole[] = ["member", "moderator", "admin"];

/** Staff can sanction only those whom they outrank. */
export const outranks = (role: UserRole = "member") =>
  RANKS.indexOf(shared.me?.role ?? "member") > RANKS.indexOf(role);

export const isStaff = () => outranks("member");

/** Gives a staff member's badges to a name that comes with none, as in a report. */
export function useStaffBadges(): (username: string | null) => Badged {
  const read = () => all((page) => listUsers({ client, query: { ...page, staff: true } }));
  const staff = useLive(read, ONCE).value?.map(badged);
  return (username) => staff?.find((one) => one.username === username) ?? { username };
}

/** All whom the user has blocked. They are read again when `version` changes. */
export function useBlocks(version?: unknown): Live<Block[]> {
  return useLive(async () => (shared.me ? all((query) => listBlocks({ client, query })) : []), ONCE, [
    version,
  ]);
}
