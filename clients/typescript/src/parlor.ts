import { closed, tableOf } from "./challenges.js";
import { Feed, type FollowOptions } from "./feed.js";
import { type Client, createClient } from "./generated/client/index.js";
import * as api from "./generated/index.js";
import { type PageReader, pages } from "./pages.js";
import { type ReviewOptions, reviewed } from "./reviews.js";
import { seekTable } from "./seeking.js";
import { fetchThrough, Session, type SessionOptions } from "./session.js";
import { tendStreams } from "./streams.js";
import { Table, type Turn } from "./table.js";
import { TournamentHandle } from "./tournament.js";

export type ParlorOptions = SessionOptions;
export type Terms = Omit<api.NewChallenge, "setup">;
export type SeekTerms = Omit<api.Seek, "setup">;
export type TournamentTerms = Omit<api.NewTournament, "name" | "format" | "setup">;

function wholeSetup(setup: api.Kind | api.Setup): api.Setup {
  return typeof setup === "string" ? ({ kind: setup } as api.Setup) : setup;
}

/** The generated types take no account of `parseAs`. */
async function bytes(answer: Promise<unknown>): Promise<ReadableStream<Uint8Array>> {
  return (await answer) as ReadableStream<Uint8Array>;
}

/** One user at one server. */
export class Parlor {
  /** Pass this as `client` to any generated operation. */
  readonly client: Client;
  readonly session: Session;

  constructor(url = "http://localhost:8080", options: ParlorOptions = {}) {
    const baseUrl = url.replace(/\/+$/, "");
    this.session = new Session(baseUrl, options);
    this.client = createClient({ baseUrl, fetch: fetchThrough(this.session), throwOnError: true });
    tendStreams(this.client);
  }

  /** The server's time in milliseconds, to draw a clock from a player's `deadline`. */
  now(): number {
    return this.session.now();
  }

  async guest(username?: string): Promise<this> {
    this.session.adopt(await api.createGuest({ client: this.client, body: { username } }));
    return this;
  }

  async signUp(
    username: string,
    password: string,
    email?: string,
    more: Pick<api.NewUser, "invitation" | "bot_account"> = {},
  ): Promise<this> {
    const body = { ...more, username, password, email };
    this.session.adopt(await api.signUp({ client: this.client, body }));
    return this;
  }

  async logIn(username: string, password: string): Promise<this> {
    this.session.adopt(await api.login({ client: this.client, body: { username, password } }));
    return this;
  }

  /** Sets a new password with the token from a mailed link, and logs in. */
  async resetPassword(token: string, password: string): Promise<this> {
    this.session.adopt(await api.resetPassword({ client: this.client, body: { token, password } }));
    return this;
  }

  /** Forgets the tokens at once, and then has the server end them. */
  logOut(): Promise<void> {
    return this.session.logOut();
  }

  /** `setup` is a kind, or a whole setup. */
  challenge(setup: api.Kind | api.Setup, terms: Terms = {}): Promise<api.Challenge> {
    return api.createChallenge({ client: this.client, body: { ...terms, setup: wholeSetup(setup) } });
  }

  /** Makes a challenge, and waits for its game. */
  async play(setup: api.Kind | api.Setup, terms: Terms = {}): Promise<Table> {
    return this.started(await this.challenge(setup, terms));
  }

  /**
   * Finds opponents who want the same game, and waits for it. `signal` gives up the seat; if the
   * game has begun by then, its table is returned all the same.
   */
  seek(setup: api.Kind | api.Setup, terms: SeekTerms = {}, signal?: AbortSignal): Promise<Table> {
    return seekTable(this.client, this.session, { ...terms, setup: wholeSetup(setup) }, signal);
  }

  /** Takes a seat, and waits for the game. */
  async accept(challengeId: string): Promise<Table> {
    return this.started(await api.acceptChallenge({ client: this.client, path: { id: challengeId } }));
  }

  async started(challenge: api.Challenge, signal?: AbortSignal): Promise<Table> {
    return tableOf(this.client, await closed(this.client, challenge, signal), signal);
  }

  async table(gameId: string): Promise<Table> {
    return new Table(this.client, await api.getGame({ client: this.client, path: { id: gameId } }));
  }

  /** Asks for the review of a finished game, or of a saved one, and waits until it is done. */
  review(id: string, options: ReviewOptions = {}): Promise<api.Review> {
    return reviewed(this.client, id, options);
  }

  /** Creates a tournament. */
  async organise(
    name: string,
    format: api.TournamentFormat,
    setup: api.Kind | api.Setup,
    terms: TournamentTerms = {},
  ): Promise<TournamentHandle> {
    const { client, session } = this;
    const body = { ...terms, name, format, setup: wholeSetup(setup) };
    return new TournamentHandle(client, session, await api.createTournament({ client, body }));
  }

  async tournament(id: string): Promise<TournamentHandle> {
    const { client, session } = this;
    return new TournamentHandle(client, session, await api.getTournament({ client, path: { id } }));
  }

  /** Follows many things over one held request, and goes on by itself after any break. */
  follow(options: FollowOptions): Feed {
    return new Feed(this.client, this.session, options);
  }

  /** The user's turn in a game, such as one from a feed. None if the user is not on turn there. */
  turn(game: api.Game): Turn | undefined {
    return new Table(this.client, game).turn();
  }

  /** A user's finished games of one kind, as the bytes of one file. */
  downloadGames(username: string, query: api.ExportUserGamesData["query"], signal?: AbortSignal) {
    const request = { client: this.client, path: { username }, query, signal };
    return bytes(api.exportUserGames({ ...request, parseAs: "stream" }));
  }

  /** All that is stored about this user, as the bytes of a JSON file. */
  downloadMyData(signal?: AbortSignal) {
    return bytes(api.exportMe({ client: this.client, signal, parseAs: "stream" }));
  }

  /** Every item of a list: `parlor.pages((cursor) => listGames({ client, query: { cursor } }))`. */
  pages<Item>(page: PageReader<Item>): AsyncGenerator<Item> {
    return pages(page);
  }
}
