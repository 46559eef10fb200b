import type { Kind, Setup } from "parlor-client";
import { shared } from "../server/shared";
import { isolated } from "./foreign";

/** All custom games' setups have the `kind` "custom". */
export const kindOf = (setup: Setup): Kind => (setup.kind === "custom" ? setup.game : setup.kind);

const listed = (kind: Kind) => shared.kinds.find((one) => one.kind === kind);
/** A custom game that is no longer on offer has only its id. */
export const kindName = (kind: Kind) => isolated(listed(kind)?.name ?? kind);
/** The roles of the default setup. Another setup may have more seats, or fewer. */
export const defaultRoles = (kind: Kind) => listed(kind)?.roles ?? [];
export const minSeats = (kind: Kind) => listed(kind)?.min_seats ?? 0;
export const maxSeats = (kind: Kind) => listed(kind)?.max_seats ?? 0;
export const defaultSetup = (kind: Kind) => listed(kind)?.default_setup;
export const isCustom = (kind: Kind) => defaultSetup(kind)?.kind === "custom";
export const ratedSetups = (kind: Kind) => listed(kind)?.rated_setups ?? [];

/** Whether a game with this setup may be rated. A field that it leaves out has its default. */
export function mayBeRated(setup: Setup): boolean {
  const given = Object.entries(setup).filter(([, value]) => value !== undefined);
  const whole: Record<string, unknown> = { ...defaultSetup(kindOf(setup)), ...Object.fromEntries(given) };
  const equals = (rated: Record<string, unknown>) =>
    Object.keys({ ...rated, ...whole }).every(
      (name) => JSON.stringify(rated[name]) === JSON.stringify(whole[name]),
    );
  return ratedSetups(kindOf(setup)).some(equals);
}

/** For a drop-down list: the kinds on offer, and then any `others`. */
export function kindOptions(...others: (Kind | undefined)[]): [Kind, string][] {
  const kinds = new Set([...shared.kinds.map(({ kind }) => kind), ...others]);
  return [...kinds].flatMap((kind) => (kind ? [[kind, kindName(kind)]] : []));
}

/** An address may name a kind that this server does not play. */
export const knownKind = (kind?: string): Kind | undefined => listed(kind ?? "")?.kind;
