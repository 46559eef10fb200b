import { ParlorError } from "./errors.js";
import { Feed } from "./feed.js";
import type { Client } from "./generated/client/index.js";
import * as api from "./generated/index.js";
import { pages } from "./pages.js";
import { fetchThrough, type Retries, type Session } from "./session.js";
import { withCopyOf } from "./signals.js";
import { hasLeft, Table, type Turn, WAIT_S } from "./table.js";

const LONGEST_PAGE = 200;

const isOver = ({ status }: api.Tournament): boolean => status === "finished" || status === "cancelled";

/** What ends a read, and for how long it is retried. */
type Reading = Pick<Retries, "signal" | "patienceMs">;

/** A tournament as one user deals with it. `tournament` is its latest known state. */
export class TournamentHandle {
  readonly #request: { client: Client; path: { id: string } };

  constructor(
    private readonly client: Client,
    private readonly session: Session,
    public tournament: api.Tournament,
  ) {
    this.#request = { client, path: { id: tournament.id } };
  }

  get id(): string {
    return this.tournament.id;
  }

  refresh(): Promise<api.Tournament> {
    return this.waitUntil(() => true);
  }

  async edit(changes: api.TournamentChanges): Promise<void> {
    this.tournament = await api.updateTournament({ ...this.#request, body: changes });
  }

  async join(): Promise<void> {
    this.tournament = await api.joinTournament({ ...this.#request, body: {} });
  }

  /** Enters a computer player, such as `bot:2`. */
  async addBot(username: string): Promise<void> {
    this.tournament = await api.joinTournament({ ...this.#request, body: { username } });
  }

  withdraw(): Promise<void> {
    return this.remove("me");
  }

  async remove(username: string): Promise<void> {
    await api.leaveTournament({ client: this.client, path: { id: this.id, username } });
  }

  async start(): Promise<void> {
    this.tournament = await api.startTournament(this.#request);
  }

  async cancel(): Promise<void> {
    await api.cancelTournament(this.#request);
    await this.refresh();
  }

  /** Gives a pairing's points, by seat, in place of those of its game. */
  rule(pairingId: string, points: number[], reason: string): Promise<api.Pairing> {
    const path = { id: this.id, pairing_id: pairingId };
    return api.ruleOnPairing({ client: this.client, path, body: { points, reason } });
  }

  /** All the lines, the best first, or only that of a username or of `me`. */
  standings(player?: string): Promise<api.TournamentStanding[]> {
    return this.#standings(player, {});
  }

  pairings(round?: number): Promise<api.Pairing[]> {
    return this.#pairings(round, {});
  }

  /** The finished games, FIDE's report or the standings, as the bytes of a file. */
  async download(format?: api.TournamentFile, signal?: AbortSignal): Promise<ReadableStream<Uint8Array>> {
    const request = { ...this.#request, query: { format }, signal };
    // The generated types take no account of `parseAs`.
    const answer: unknown = await api.exportTournament({ ...request, parseAs: "stream" });
    return answer as ReadableStream<Uint8Array>;
  }

  /** Waits until the condition holds, or the tournament is over. */
  waitUntil(condition: (tournament: api.Tournament) => boolean, signal?: AbortSignal) {
    return this.#waitUntil(condition, { signal });
  }

  waitForRound(round: number, signal?: AbortSignal): Promise<api.Tournament> {
    return this.waitUntil((tournament) => tournament.round >= round, signal);
  }

  waitForEnd(signal?: AbortSignal): Promise<api.Tournament> {
    return this.waitUntil(isOver, signal);
  }

  /** Yields this user's turns in all its games here, until it has no game and will get none. */
  async *turns(signal?: AbortSignal): AsyncGenerator<Turn> {
    const [own] = await this.#standings("me", { signal });
    if (!own) throw new ParlorError(403, "not_a_player", "you have not joined this tournament");
    const [feed, stop] = [this.#follow(signal), new AbortController()];
    // The feed does not tell of tournaments, so a second request is held beside it.
    const watched = this.#waitUntilOut({ signal: stop.signal, patienceMs: Infinity });
    watched.catch(() => {}).then(() => feed.close());
    try {
      for await (const updates of feed) yield* this.#turnsIn(updates, signal);
      await watched;
    } finally {
      stop.abort();
    }
    yield* this.#lastTurns(signal);
  }

  /** A game outlasts a cancelling, a withdrawal and a ruling. A new feed lists those that are left. */
  async *#lastTurns(signal?: AbortSignal): AsyncGenerator<Turn> {
    const playing = new Set<string>();
    for await (const updates of this.#follow(signal)) {
      yield* this.#turnsIn(updates, signal);
      if (updates.reset) playing.clear();
      for (const game of this.#gamesIn(updates)) {
        if (game.status === "active" && !hasLeft(game)) playing.add(game.id);
        else playing.delete(game.id);
      }
      if (playing.size === 0) return;
    }
  }

  #follow(signal?: AbortSignal): Feed {
    return new Feed(this.client, this.session, { mine: true, signal });
  }

  #gamesIn({ games }: api.Updates): api.Game[] {
    return games.map(({ game }) => game).filter((game) => game.tournament_id === this.id);
  }

  #turnsIn(updates: api.Updates, signal?: AbortSignal): Turn[] {
    return this.#gamesIn(updates).flatMap((game) => new Table(this.client, game).turn(signal) ?? []);
  }

  async #waitUntilOut(reading: Reading): Promise<void> {
    try {
      let latest = await this.#waitUntil(() => true, reading);
      while (!isOver(latest) && (await this.#hasPlace(latest, reading))) {
        const seen = latest.round;
        latest = await this.#waitUntil(({ round }) => round > seen, reading);
      }
    } catch (error) {
      // A private tournament starts without those who have left it, and hides from them.
      if (!(error instanceof ParlorError && error.code === "not_found")) throw error;
    }
  }

  /** A knockout's loser may yet replace a winner who withdraws, so only the next round tells. */
  async #hasPlace({ format, round }: api.Tournament, reading: Reading): Promise<boolean> {
    const [own] = await this.#standings("me", reading);
    if (!own || own.withdrawn) return false;
    if (format !== "knockout" || round <= 1) return true;
    const pairings = await this.#pairings(round, reading);
    return pairings.some(({ start_numbers }) => start_numbers.includes(own.start_number));
  }

  async #waitUntil(
    condition: (tournament: api.Tournament) => boolean,
    { signal, patienceMs }: Reading,
  ): Promise<api.Tournament> {
    // The session's tag may be that of another waiter, who has seen more than this one.
    let tag: string | null = null;
    const fetch: typeof globalThis.fetch = async (input, init) => {
      const response = await fetchThrough(this.session, { patienceMs })(input, init);
      tag = response.headers.get("ETag");
      return response;
    };
    for (;;) {
      const held = tag === null ? {} : { query: { wait: WAIT_S }, headers: { "If-None-Match": tag } };
      const request = { ...this.#request, ...held, fetch };
      try {
        this.tournament = await withCopyOf(signal, (signal) => api.getTournament({ ...request, signal }));
      } catch (error) {
        if (error instanceof ParlorError && error.status === 304) continue;
        throw error;
      }
      if (isOver(this.tournament) || condition(this.tournament)) return this.tournament;
    }
  }

  #standings(player: string | undefined, reading: Reading): Promise<api.TournamentStanding[]> {
    return this.#all(reading, (request, page) =>
      api.listStandings({ ...request, query: { ...page, player } }),
    );
  }

  #pairings(round: number | undefined, reading: Reading): Promise<api.Pairing[]> {
    return this.#all(reading, (request, page) => api.listPairings({ ...request, query: { ...page, round } }));
  }

  async #all<Item>(
    { signal, patienceMs }: Reading,
    list: (
      request: { client: Client; path: { id: string } },
      page: { limit: number; cursor?: string },
    ) => Promise<{ items: Item[]; next: string | null }>,
  ): Promise<Item[]> {
    const fetch = fetchThrough(this.session, { patienceMs });
    const page = (cursor?: string) =>
      withCopyOf(signal, (signal) => {
        const request = { ...this.#request, fetch, signal };
        return list(request, { limit: LONGEST_PAGE, cursor });
      });
    const items: Item[] = [];
    for await (const item of pages(page)) items.push(item);
    return items;
  }
}
