import type { Kind, Move } from "parlor-client";
import * as list from "./list";
import type { GameModule, KnownKind } from "./module";

/** A type error here means that a kind of the SDK has no line in `list.ts`. */
const MODULES: { [K in KnownKind]: GameModule<K> } = list;

/**
 * Undefined if the server plays a kind that this build does not know. Custom games share one module,
 * which only the `kind` of a setup or a state finds.
 */
export function moduleOf(kind: Kind): GameModule<KnownKind> | undefined {
  // A custom game may be called "constructor".
  return Object.hasOwn(MODULES, kind) ? (MODULES[kind as KnownKind] as GameModule<KnownKind>) : undefined;
}

/** The name for an exported file. */
export function fileName(stem: string, kind: Kind, format?: string): string {
  return `${stem}.${format ?? moduleOf(kind)?.extension ?? "txt"}`;
}

/** A move in words, to follow its player's name. */
export function describe(kind: Kind, move: Move, names: string[]): string {
  return moduleOf(kind)?.describe?.(move, names) ?? `plays ${move.notation}`;
}

/** Whether a player can leave this table without ending the game. */
export function playsOn({ kind, players }: { kind: Kind; players: unknown[] }): boolean {
  return players.length > 2 && !!moduleOf(kind)?.playsOn;
}

/** Likewise, or whether only the server knows, as of a custom game. */
export function mayPlayOn(table: { kind: Kind; players: unknown[] }): boolean {
  return playsOn(table) || (table.players.length > 2 && !moduleOf(table.kind));
}
