import type { Sanction, SanctionType } from "parlor-client";
import { dayAndTime } from "./dates";
import { isolated } from "./foreign";

export const SANCTIONED: Record<SanctionType, string> = { mute: "muted", ban: "banned" };

export const howLong = (until: string | null) => `until ${until ? dayAndTime(until) : "further notice"}`;

/** What its user is told. */
export const told = ({ type, until, reason }: Sanction) =>
  `You are ${SANCTIONED[type]} ${howLong(until)}. The reason: ${isolated(reason)}`;
