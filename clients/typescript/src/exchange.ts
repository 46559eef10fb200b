import type { Answer } from "./answers.js";
import { LONGEST_TIMER_MS, onAbort, unlessAborted } from "./signals.js";

/** The server sends something on a stream of events at least this often. */
const HEARTBEAT_MS = 10_000;

type Reader = ReadableStreamDefaultReader<Uint8Array>;

/** One try of a request. It fails with a `TimeoutError` if the connection stays silent for too long. */
export class Exchange {
  readonly #stop = new AbortController();
  // Node forgets to abort a request that nothing refers to, so both are kept.
  readonly #original: Request;
  readonly #sent: Request;
  readonly #stopListening: () => void;

  constructor(
    request: Request,
    changes: RequestInit,
    private readonly isLongExport: boolean,
  ) {
    this.#original = request;
    this.#sent = new Request(request.clone(), { ...changes, signal: this.#stop.signal });
    this.#stopListening = onAbort(request.signal, () => this.#stop.abort(request.signal.reason));
  }

  /** `headMs` is the time for the headers to come, and `gapMs` that for each piece of the body. */
  async run(send: (request: Request) => Promise<Response>, headMs: number, gapMs: number): Promise<Answer> {
    try {
      this.#stop.signal.throwIfAborted();
      const response = await this.#within(headMs, send(this.#sent));
      const { status, statusText, headers } = response;
      const reader = response.body?.getReader();
      onAbort(this.#stop.signal, () => reader?.cancel().catch(() => {}));
      const isEvents = headers.get("Content-Type")?.startsWith("text/event-stream");
      if (reader && response.ok && (isEvents || this.isLongExport)) {
        return { status, statusText, headers, body: this.#relay(reader, HEARTBEAT_MS + gapMs) };
      }
      // Reading it here lets a connection that breaks half-way be retried too.
      const body = reader
        ? await this.#readAll(reader, gapMs)
        : new Uint8Array(await this.#within(gapMs, response.arrayBuffer()));
      this.#stopListening();
      return { status, statusText, headers, body };
    } catch (error) {
      this.#stopListening();
      throw error;
    }
  }

  async #readAll(reader: Reader, gapMs: number): Promise<Uint8Array<ArrayBuffer>> {
    const pieces: Uint8Array[] = [];
    for (;;) {
      const { done, value } = await this.#within(gapMs, reader.read());
      if (done) break;
      pieces.push(value);
    }
    const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
    let offset = 0;
    for (const piece of pieces) {
      whole.set(piece, offset);
      offset += piece.length;
    }
    return whole;
  }

  #relay(reader: Reader, gapMs: number): ReadableStream<Uint8Array> {
    let isCancelled = false;
    const pull = async (out: ReadableStreamDefaultController<Uint8Array>) => {
      try {
        const { done, value } = await this.#within(gapMs, reader.read());
        if (!done) return out.enqueue(value);
        // An abort cancels the reader, which then looks as if it had reached the end.
        this.#stop.signal.throwIfAborted();
      } catch (error) {
        // On an abort the generated reader of events cancels the stream, and must not find it failed.
        // Half an export, though, must never pass for the whole.
        if (this.isLongExport || !this.#original.signal.aborted) {
          this.#stopListening();
          throw error;
        }
      }
      this.#stopListening();
      if (!isCancelled) out.close();
    };
    const cancel = () => {
      isCancelled = true;
      this.#stopListening();
      this.#stop.abort();
    };
    return new ReadableStream({ pull, cancel });
  }

  async #within<T>(ms: number, work: Promise<T>): Promise<T> {
    const giveUp = () => this.#stop.abort(new DOMException(`no answer within ${ms} ms`, "TimeoutError"));
    const timer = setTimeout(giveUp, Math.min(ms, LONGEST_TIMER_MS));
    try {
      return await unlessAborted(work, this.#stop.signal);
    } finally {
      clearTimeout(timer);
    }
  }
}
