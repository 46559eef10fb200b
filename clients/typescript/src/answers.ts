const KEPT = 64;

/** A response whose body has been read, unless it is a stream of events or a long export. */
export interface Answer {
  status: number;
  statusText: string;
  headers: Headers;
  body: Uint8Array<ArrayBuffer> | ReadableStream<Uint8Array>;
}

export function toResponse({ body, ...head }: Answer): Response {
  return new Response([204, 205, 304].includes(head.status) ? null : body, head);
}

/** The answers with an ETag that one user has had most recently. */
export class Answers {
  readonly #byUrl = new Map<string, Answer>();

  get(url: string): Answer | undefined {
    return this.#byUrl.get(url);
  }

  forget(url: string): void {
    this.#byUrl.delete(url);
  }

  keep(url: string, answer: Answer): void {
    this.forget(url);
    if (answer.headers.has("ETag") && answer.body instanceof Uint8Array) this.#byUrl.set(url, answer);
    for (const oldest of [...this.#byUrl.keys()].slice(0, -KEPT)) this.#byUrl.delete(oldest);
  }
}
