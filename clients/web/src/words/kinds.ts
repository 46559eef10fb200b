import type { Kind, Setup } from "parlor-client";
import { shared } from "../server/shared";

const listed = (kind: Kind) => shared.kinds.find((one) => one.kind === kind);
export const kindName = (kind: Kind) => listed(kind)?.name ?? kind;
/** The roles of the default setup. Another setup may have more seats, or fewer. */
export const defaultRoles = (kind: Kind) => listed(kind)?.roles ?? [];
export const maxSeats = (kind: Kind) => listed(kind)?.max_seats ?? 0;
export const defaultSetup = (kind: Kind) => listed(kind)?.default_setup;
export const ratedSetups = (kind: Kind) => listed(kind)?.rated_setups ?? [];

/** Whether a game with this setup may be rated. A field that it leaves out has its default. */
export function mayBeRated(setup: Setup): boolean {
  const given = Object.entries(setup).filter(([, value]) => value !== undefined);
  const whole: Record<string, unknown> = { ...defaultSetup(setup.kind), ...Object.fromEntries(given) };
  const equals = (rated: Record<string, unknown>) =>
    Object.keys({ ...rated, ...whole }).every(
      (name) => JSON.stringify(rated[name]) === JSON.stringify(whole[name]),
    );
  return ratedSetups(setup.kind).some(equals);
}

/** For a drop-down list. */
export const kindOptions = (): [Kind, string][] => shared.kinds.map(({ kind, name }) => [kind, name]);
/** An address may name a kind that this server does not play. */
export const knownKind = (kind?: string): Kind | undefined => listed(kind ?? "")?.kind;
