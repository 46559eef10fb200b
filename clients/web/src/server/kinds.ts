// A server's custom games come and go: in a sandbox, whenever a file is saved.

import { getLeaderboard, type Kind } from "parlor-client";
import { knownKind } from "../words/kinds";
import { ONCE, POLL_MS, useLive } from "./live";
import { client, loadKinds } from "./session";
import { shared } from "./shared";

/** Reads the kinds all the time in the lobby. Elsewhere, a new page or an unheard-of kind is the cue. */
export function useFreshKinds(path: string): void {
  const { games, challenges } = shared.mirror;
  const met = [...[...games.values()].map(({ game }) => game), ...challenges.values()];
  const unlisted = new Set(met.map(({ kind }) => kind).filter((kind) => !knownKind(kind)));
  const isInLobby = path === "" && !shared.ban;
  useLive(loadKinds, isInLobby ? POLL_MS : ONCE, [path, isInLobby, [...unlisted].join()]);
}

/** The kind that an address names, if the server plays it or once did. */
export function usePlayedKind(named?: string): Kind | undefined {
  const listed = knownKind(named);
  const ask = async (signal: AbortSignal) => {
    // A kind that is no longer on offer is in no list, but it keeps its leaderboard.
    if (named && !listed)
      await getLeaderboard({ client, signal, path: { kind: named }, query: { limit: 1 } });
    return named;
  };
  const { value } = useLive(ask, ONCE, [named]);
  return listed ?? (value === named && named ? named : undefined);
}
