import type { Kind } from "parlor-client";
import { shared } from "../server/shared";

const listed = (kind: Kind) => shared.kinds.find((one) => one.kind === kind);
export const kindName = (kind: Kind) => listed(kind)?.name ?? kind;
/** The roles of the default setup. Another setup may have more seats, or fewer. */
export const rolesOf = (kind: Kind) => listed(kind)?.roles ?? [];
export const maxSeats = (kind: Kind) => listed(kind)?.max_seats ?? 0;
export const defaultSetup = (kind: Kind) => listed(kind)?.default_setup;

/** For a drop-down list. */
export const kindOptions = (): [Kind, string][] => shared.kinds.map(({ kind, name }) => [kind, name]);
/** An address may name a kind that this server does not play. */
export const knownKind = (kind?: string): Kind | undefined => listed(kind ?? "")?.kind;
