import { isFinal, ParlorError } from "./errors.js";
import type { Client } from "./generated/client/index.js";
import { getUpdates, type Updates } from "./generated/index.js";
import { fetchThrough, type Session } from "./session.js";
import { backOffMs, onAbort, pause } from "./signals.js";
import { WAIT_S } from "./table.js";

const LONGEST_PAUSE_MS = 5000;
const LONGEST_RETRY_AFTER_MS = 60_000;

/** What a feed follows. The three lists may have 200 ids in all. */
export interface Followed {
  games?: readonly string[];
  /** The messages of these games. */
  chats?: readonly string[];
  challenges?: readonly string[];
  /** The user's active games and open challenges, also those that begin later. */
  mine?: boolean;
  /** The first page of open public challenges. */
  lobby?: boolean;
}

export interface FollowOptions extends Followed {
  /** The `cursor` of an earlier feed, to go on from there. */
  after?: string;
  /** For how many seconds each request is held; 30 by default. */
  wait?: number;
  /** As the option of `Parlor`. A connection that goes silent is noticed within `wait` and this. */
  timeoutMs?: number;
  /** Ends the loop, which then throws the signal's reason. */
  signal?: AbortSignal;
  /** Called with `false` and the cause when the feed is cut off, and with `true` when it is back. */
  onConnection?: (isConnected: boolean, cause?: unknown) => void;
}

type Query = { games?: string; chats?: string; challenges?: string; mine?: true; lobby?: true };

function hasNews({ reset, games, chats, challenges, lobby, gone }: Updates): boolean {
  return reset || !!lobby || [games, chats, challenges, gone].some((list) => list?.length > 0);
}

/** Changes to many things, over one held request. Read it with `for await`. */
export class Feed implements AsyncIterable<Updates> {
  readonly #closed = new AbortController();
  readonly #query: Query = {};
  readonly #answers = this.#follow();
  #request: AbortController | undefined;
  #cursor: string | undefined;
  #hasHadTokens = false;

  constructor(
    private readonly client: Client,
    private readonly session: Session,
    private readonly options: FollowOptions,
  ) {
    this.#cursor = options.after;
    this.change(options);
  }

  /** The position after all that has been yielded. Pass it as `after` to a later feed. */
  get cursor(): string | undefined {
    return this.#cursor;
  }

  /** Replaces what is given, and keeps the rest. A held request is sent again at once. */
  change(followed: Followed): void {
    const before = JSON.stringify(this.#query);
    for (const name of ["games", "chats", "challenges"] as const) {
      if (followed[name]) this.#query[name] = [...new Set(followed[name])].join(",") || undefined;
    }
    for (const name of ["mine", "lobby"] as const) {
      if (followed[name] !== undefined) this.#query[name] = followed[name] || undefined;
    }
    if (JSON.stringify(this.#query) !== before) this.#request?.abort();
  }

  /** Ends the loop, without an error. */
  close(): void {
    this.#closed.abort();
    this.#request?.abort();
  }

  [Symbol.asyncIterator](): AsyncGenerator<Updates, void> {
    return this.#answers;
  }

  async *#follow(): AsyncGenerator<Updates, void> {
    const { signal, onConnection } = this.options;
    const closed = this.#closed.signal;
    const rest = (ms: number) => pause(ms, closed).catch(() => {});
    const stopListening = onAbort(signal, () => this.close());
    let [isFirst, failures, idleAnswers] = [true, 0, 0];
    try {
      while (!closed.aborted) {
        const request = new AbortController();
        this.#request = request;
        // A held request would not tell that the server is there until it had news.
        const wait = isFirst || failures > 0 ? 0 : (this.options.wait ?? WAIT_S);
        const sentAt = Date.now();
        let updates: Updates;
        try {
          updates = await this.#ask(wait, request.signal);
        } catch (error) {
          if (request.signal.aborted) continue;
          if (isFinal(error)) throw error;
          if (failures++ === 0) onConnection?.(false, error);
          const asked = Math.min(
            (error instanceof ParlorError && error.retryAfterMs) || 0,
            LONGEST_RETRY_AFTER_MS,
          );
          await rest(Math.max(asked, backOffMs(failures, LONGEST_PAUSE_MS)));
          continue;
        }
        if (failures > 0) onConnection?.(true);
        failures = 0;
        // The cursor stays, so the next request gets what is still wanted of this answer.
        if (request.signal.aborted) continue;
        const isNews = isFirst || hasNews(updates);
        const wasNotHeld = wait > 0 && !isNews && Date.now() - sentAt < 1000;
        idleAnswers = wasNotHeld && updates.cursor === this.#cursor ? idleAnswers + 1 : 0;
        isFirst = false;
        this.#cursor = updates.cursor;
        if (isNews) yield updates;
        // A server that is shutting down holds nothing, and must not be asked without a pause.
        else if (idleAnswers > 0) await rest(backOffMs(idleAnswers, 1000));
      }
      signal?.throwIfAborted();
    } finally {
      stopListening();
    }
  }

  async #ask(wait: number, signal: AbortSignal): Promise<Updates> {
    // Going on as a spectator would quietly lose the user's cards and turns.
    if (this.#hasHadTokens && !this.session.tokens) {
      throw new ParlorError(401, "unauthenticated", "the login has ended");
    }
    this.#hasHadTokens = !!this.session.tokens;
    const query = { ...this.#query, after: this.#cursor, wait };
    // The feed does its own retries, so that it can tell of a break at once.
    const fetch = fetchThrough(this.session, { patienceMs: 0, timeoutMs: this.options.timeoutMs });
    const updates = await getUpdates({ client: this.client, query, fetch, signal });
    // A network's login page, for one, also comes with status 200.
    if (typeof updates?.cursor !== "string") throw new TypeError("the answer is not from Parlor");
    return updates;
  }
}
