const TAKES_KEY =
  /^\/v1\/(challenges|seeks|tournaments|saved-games(\/import|\/[^/]+\/resume)?|games\/[^/]+\/(messages|rematch))$/;
const HARMLESS_TWICE =
  /^\/v1\/(auth\/(refresh|login|logout)|challenges\/[^/]+\/accept|reports|users\/me\/blocks\/[^/]+|tournaments\/.+|(saved-)?games\/[^/]+\/review)$/;
const ENDS_LOGIN = /^\/v1\/(auth\/logout|users\/me\/deletion)$/;
const LONG_EXPORT = /^\/v1\/(users\/(me|[^/]+\/games)|tournaments\/[^/]+)\/export$/;
const WAITS_BY_ETAG = /^\/v1\/(challenges|games\/[^/]+\/messages)$/;
/** With one of these, a request says itself what it waits for. */
const CONDITIONS = ["after", "after_version", "until"];

/** What the API promises about a request, going by its method and URL. */
export class Route {
  readonly #method: string;
  readonly #url: URL;
  /** Without the path that the server is under. */
  readonly #path: string;

  constructor(request: Request, baseUrl: string) {
    this.#method = request.method;
    this.#url = new URL(request.url);
    const { pathname } = this.#url;
    const root = `${new URL(baseUrl, globalThis.location?.href).pathname.replace(/\/$/, "")}/v1/`;
    const start = pathname.startsWith(root) ? root.length - "/v1/".length : pathname.lastIndexOf("/v1/");
    this.#path = pathname.slice(Math.max(start, 0));
  }

  get takesKey(): boolean {
    return this.#method === "POST" && TAKES_KEY.test(this.#path);
  }

  get endsLogin(): boolean {
    return this.#method === "POST" && ENDS_LOGIN.test(this.#path);
  }

  /** Its 401 is about the token in its body, and not about the session's. */
  get isRefresh(): boolean {
    return this.#path === "/v1/auth/refresh";
  }

  /** Its answer is sent as it is written, and may not fit in memory. */
  get isLongExport(): boolean {
    return LONG_EXPORT.test(this.#path);
  }

  get isHeld(): boolean {
    return this.#url.searchParams.has("wait") || this.#path === "/v1/updates/stream";
  }

  get waitMs(): number {
    return 1000 * Math.max(Number(this.#url.searchParams.get("wait")) || 0, 0);
  }

  /** Whether its query says what it waits for, which an ETag would change. */
  get waitsForCondition(): boolean {
    const hasCondition = CONDITIONS.some((name) => this.#url.searchParams.has(name));
    return this.isHeld && (hasCondition || this.#path.startsWith("/v1/updates"));
  }

  /**
   * The URL under which a GET's answer is kept. A wait on chat or the lobby goes by the last answer
   * from there. Elsewhere a bare wait is often the first round of a loop that has no condition to
   * give yet, and must answer at once, so it goes only by another bare wait just before it.
   */
  get cacheKey(): string | undefined {
    if (this.#method !== "GET") return undefined;
    const url = new URL(this.#url);
    for (const name of this.isHeld ? ["wait", ...CONDITIONS] : []) url.searchParams.delete(name);
    url.searchParams.sort();
    return this.isHeld && !WAITS_BY_ETAG.test(this.#path) ? `${url.href}#wait` : url.href;
  }

  /** Whether sending it again is harmless even if the first try was carried out. */
  isRepeatable(body: ArrayBuffer): boolean {
    if (this.#method === "GET" || this.takesKey || HARMLESS_TWICE.test(this.#path)) return true;
    return this.#path.startsWith("/v1/games/") && hasVersion(body);
  }
}

function hasVersion(body: ArrayBuffer): boolean {
  try {
    return typeof JSON.parse(new TextDecoder().decode(body)).version === "number";
  } catch {
    return false;
  }
}
