// Reading a tournament. Its page holds one request, for the list on show, and polls for the rest.

import * as api from "parlor-client";
import type { Badged } from "../words/badges";
import { myGames } from "./feed";
import { useHeld } from "./held";
import { all, type Live, ONCE, POLL_MS, useLive } from "./live";
import { client } from "./session";
import { shared } from "./shared";

const TOURNAMENT_MS = 2000;
/** With more players than these, all the results take many requests, and are read less often. */
const MANY = 64;

export const isOrganiser = ({ organiser }: api.Tournament) => organiser === shared.me?.username;
export const isOver = ({ status }: api.Tournament) => status === "finished" || status === "cancelled";
export const organiserOf = ({ organiser, user_role, bot_account }: api.Tournament): Badged => ({
  username: organiser,
  user_role,
  bot_account,
});

export function takesEntries({ status, format, visibility, round, rounds }: api.Tournament): boolean {
  const isLate = status === "running" && format === "swiss" && visibility === "public" && round < rounds;
  return status === "open" || isLate;
}

export const myGamesIn = (id: string) => myGames().filter(({ tournament_id }) => tournament_id === id);

export function useTournament(id: string, version: number): Live<api.Tournament> {
  const read = (signal: AbortSignal) => api.getTournament({ client, signal, path: { id } });
  return useLive(read, TOURNAMENT_MS, [version, myGamesIn(id).length]);
}

/** The viewer's line in the standings, or null if it has not entered. */
export function useOwnStanding(tournament: api.Tournament, version: number) {
  const { id, status, round, next_round_at } = tournament;
  const read = async (signal: AbortSignal): Promise<api.TournamentStanding | null> => {
    if (!shared.me) return null;
    const { items } = await api.listStandings({ client, signal, path: { id }, query: { player: "me" } });
    return items[0] ?? null;
  };
  return useLive(read, POLL_MS, [version, status, round, next_round_at]).value;
}

export const allStandings = (id: string, signal: AbortSignal) =>
  all((query) => api.listStandings({ client, signal, path: { id }, query }));

/** A pairing comes with bare names. This gives the player in one of its seats, with its badges. */
export function useSeated({ id, players }: api.Tournament): (pairing: api.Pairing, seat: number) => Badged {
  const entrants = useLive((signal) => allStandings(id, signal), ONCE, [players]).value;
  return ({ players }, seat) =>
    entrants?.find(({ username }) => username === players[seat]) ?? { username: players[seat] };
}

export interface Results {
  standings: api.TournamentStanding[];
  pairings: api.Pairing[];
}

export function useResults({ id, round, status, players }: api.Tournament, version: number): Live<Results> {
  // Only the latest round's first page is held, so a change elsewhere shows when the wait is over.
  const held = useHeld([version, round, status], POLL_MS / 1000);
  const read = async (signal: AbortSignal) => {
    const request = { client, signal, path: { id } };
    await api.listPairings({ ...request, query: { round, limit: 200, wait: held.wait(signal) } });
    const pairings = await all((query) => api.listPairings({ ...request, query }));
    return { pairings, standings: await allStandings(id, signal) };
  };
  return useLive(read, players > MANY ? POLL_MS : held.pause, [held.version]);
}
