import { type Answer, Answers, toResponse } from "./answers.js";
import { Clock } from "./clock.js";
import { ParlorError, retryAfterMs } from "./errors.js";
import { Exchange } from "./exchange.js";
import type { Login } from "./generated/index.js";
import { Route } from "./routes.js";
import { backOffMs, pause, unlessAborted } from "./signals.js";

export interface Tokens {
  access_token: string;
  refresh_token?: string;
}

export interface SessionOptions {
  /** A login's tokens, or a personal token as `access_token`. */
  tokens?: Tokens;
  /** Called whenever there are new tokens, so that they can be kept. */
  onTokens?: (tokens: Tokens) => void;
  /** Called when the tokens are dropped: by `logOut`, or because the server no longer takes them. */
  onLoggedOut?: () => void;
  /** For how long to retry what is safe to retry; 30 seconds by default. */
  patienceMs?: number;
  /** For how long a connection may be silent, beyond the request's `wait`; 10 seconds by default. */
  timeoutMs?: number;
  fetch?: (request: Request) => Promise<Response>;
}

/** How one request is retried, if not as usual. */
export interface Retries {
  patienceMs?: number;
  timeoutMs?: number;
  /** Ends the retries, but lets a try that is under way finish. */
  signal?: AbortSignal;
}

/** A request keeps the account that it began with, so it is never repeated as the next user. */
interface Account {
  tokens?: Tokens;
  answers: Answers;
  refreshing?: Promise<void>;
}

/** A request, with all that its tries share. */
interface Call {
  request: Request;
  route: Route;
  headers: Headers;
  account: Account;
  retries: Retries;
  /** The tokens of the latest try. */
  sent?: Tokens;
}

const KEY = "Idempotency-Key";
const LONGEST_PAUSE_MS = 2000;
/** `fetch` does not tell how an upload is going, so it gets the time that a slow line needs. */
const SLOW_UPLOAD_BYTES_PER_MS = 16;
/** A new token can expire too while its request is being retried. */
const RENEWALS = 2;

/** `randomUUID` is missing on pages that are served over plain HTTP. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Only Node tells that a request never left. */
function wasNeverSent(failure: unknown): boolean {
  const code = (failure as { cause?: { code?: string } } | undefined)?.cause?.code;
  return code === "ECONNREFUSED" || code === "UND_ERR_CONNECT_TIMEOUT";
}

const refusal = (answer: Answer) => ParlorError.of(toResponse(answer));

async function refusesToken(answer: Answer): Promise<boolean> {
  return answer.status === 401 && (await refusal(answer)).code === "unauthenticated";
}

/** Tokens, retries and ETags, as a `fetch` for the generated operations. */
export class Session {
  readonly #clock: Clock;
  #account: Account;

  constructor(
    private readonly url: string,
    private readonly options: SessionOptions,
  ) {
    this.#clock = new Clock(url);
    this.#account = { tokens: options.tokens, answers: new Answers() };
  }

  get tokens(): Tokens | undefined {
    return this.#account.tokens;
  }

  /** Requests that are under way take these up, since another tab may have renewed their login. */
  set tokens(tokens: Tokens | undefined) {
    this.#account.tokens = tokens;
    this.#account.answers = new Answers();
  }

  /** The server's clock less this one's, in milliseconds. */
  get clockOffset(): number {
    return this.#clock.offset;
  }

  set clockOffset(ms: number) {
    this.#clock.offset = ms;
  }

  now(): number {
    return this.#clock.now();
  }

  adopt(login: Login): void {
    const earlier = this.#account;
    // This may be the same login, refreshed by the app. Using its old refresh token would end it.
    earlier.tokens &&= { access_token: earlier.tokens.access_token };
    this.#account = { answers: new Answers() };
    this.#keep(this.#account, login);
  }

  async logOut(): Promise<void> {
    const account = this.#account;
    if (!account.tokens) return;
    this.#account = { answers: new Answers() };
    this.options.onLoggedOut?.();
    try {
      await this.#fetchAs(account, new Request(`${this.url}/v1/auth/logout`, { method: "POST" }));
    } catch (error) {
      if (!(error instanceof ParlorError && error.code === "unauthenticated")) throw error;
    }
  }

  fetch(request: Request, retries?: Retries): Promise<Response> {
    return this.#fetchAs(this.#account, request, retries);
  }

  async #fetchAs(account: Account, request: Request, retries?: Retries): Promise<Response> {
    const call = this.#prepare(account, request, retries);
    const { route, headers } = call;
    if (route.takesKey && !headers.has(KEY)) headers.set(KEY, newKey());
    const { answers } = account;
    if (route.waitsForCondition && route.cacheKey) answers.forget(route.cacheKey);
    // A caller's own tag must get its 304.
    const cacheKey = headers.has("If-None-Match") || route.waitsForCondition ? undefined : route.cacheKey;
    const known = cacheKey && answers.get(cacheKey);
    if (known) headers.set("If-None-Match", known.headers.get("ETag") ?? "");
    let answer = await this.#authorised(call);
    if (answer.status === 304 && known) answer = known;
    if (answer.status === 304) throw new ParlorError(304, "not_modified", "your copy is current");
    if (answer.status >= 300) throw await refusal(answer);
    if (cacheKey) answers.keep(cacheKey, answer);
    if (route.endsLogin) this.#drop(account);
    return toResponse(answer);
  }

  #prepare(account: Account, request: Request, retries: Retries = {}): Call {
    const route = new Route(request, this.url);
    return { request, route, headers: new Headers(request.headers), account, retries };
  }

  #keep(account: Account, { access_token, refresh_token }: Login): void {
    account.tokens = { access_token, refresh_token };
    if (account === this.#account) this.options.onTokens?.(account.tokens);
  }

  #drop(account: Account): void {
    if (!account.tokens) return;
    account.tokens = undefined;
    if (account !== this.#account) return;
    this.#account = { answers: new Answers() };
    this.options.onLoggedOut?.();
  }

  async #authorised(call: Call): Promise<Answer> {
    const { account, request, retries, route } = call;
    for (let renewals = 0; ; renewals++) {
      const answer = await this.#persistently(call);
      if (!call.sent || route.isRefresh || !(await refusesToken(answer))) return answer;
      if (renewals === RENEWALS) return answer;
      // Another request may have renewed them meanwhile.
      if (account.tokens === call.sent) {
        account.refreshing ??= this.#refresh(account, call.sent).finally(() => {
          account.refreshing = undefined;
        });
        await unlessAborted(account.refreshing, request.signal, retries.signal);
      }
      if (!account.tokens) return answer;
    }
  }

  /** No signal ends it: the old refresh token is spent, so the login needs the answer. */
  async #refresh(account: Account, old: Tokens): Promise<void> {
    if (!old.refresh_token) return this.#drop(account);
    const body = JSON.stringify({ refresh_token: old.refresh_token });
    const request = new Request(`${this.url}/v1/auth/refresh`, { method: "POST", body });
    const answer = await this.#persistently(this.#prepare(account, request));
    const login: Login | undefined = answer.status < 300 ? await toResponse(answer).json() : undefined;
    const isDead = await refusesToken(answer);
    if (account.tokens !== old) return;
    if (login) return this.#keep(account, login);
    if (isDead) this.#drop(account);
    throw await refusal(answer);
  }

  async #persistently(call: Call): Promise<Answer> {
    const { request, route, retries } = call;
    const body = await unlessAborted(request.clone().arrayBuffer(), request.signal);
    const expectedMs = route.waitMs + Math.ceil(body.byteLength / SLOW_UPLOAD_BYTES_PER_MS);
    let timeoutMs = retries.timeoutMs ?? this.options.timeoutMs ?? 10_000;
    let giveUpAt: number | undefined;
    for (let failures = 1; ; failures++) {
      let answer: Answer | undefined;
      let failure: unknown;
      try {
        answer = await this.#send(call, expectedMs + timeoutMs, timeoutMs);
      } catch (error) {
        request.signal.throwIfAborted();
        failure = error;
        // The server may only be slow, and would then never be in time.
        if (error instanceof DOMException && error.name === "TimeoutError") timeoutMs *= 2;
      }
      const notCarriedOut = answer?.status === 429 || wasNeverSent(failure);
      const unsure = !answer || [502, 503, 504].includes(answer.status);
      const delay = (answer && retryAfterMs(answer.headers)) || backOffMs(failures, LONGEST_PAUSE_MS);
      giveUpAt ??= Date.now() + (retries.patienceMs ?? this.options.patienceMs ?? 30_000);
      if (Date.now() + delay > giveUpAt || !(notCarriedOut || (unsure && route.isRepeatable(body)))) {
        if (answer) return answer;
        throw failure;
      }
      await pause(delay, request.signal, retries.signal);
    }
  }

  async #send(call: Call, headMs: number, gapMs: number): Promise<Answer> {
    const { request, route } = call;
    const headers = new Headers(call.headers);
    call.sent = call.account.tokens;
    if (call.sent) headers.set("Authorization", `Bearer ${call.sent.access_token}`);
    // Chromium's cache lets only one request for a URL go out at a time.
    const cache = route.isHeld ? "no-store" : request.cache;
    const send = async (copy: Request) => {
      const response = await (this.options.fetch ?? globalThis.fetch)(copy);
      this.#clock.note(response.headers);
      return response;
    };
    return new Exchange(request, { headers, cache }, route.isLongExport).run(send, headMs, gapMs);
  }
}

/** The `fetch` that a generated operation takes. */
export function fetchThrough(session: Session, retries?: Retries): typeof globalThis.fetch {
  return (input, init) =>
    session.fetch(input instanceof Request && !init ? input : new Request(input, init), retries);
}
