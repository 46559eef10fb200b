import { isFinal } from "./errors.js";
import type { Client } from "./generated/client/index.js";
import { onAbort, pause } from "./signals.js";

type Open = Client["sse"]["get"];

/**
 * Left alone, the generated reader of server-sent events retries a refusal for ever, sleeps through
 * an abort, and keeps its connection after a `break`.
 */
export function tendStreams(client: Client): void {
  const open = client.sse.get;
  const tended = async (options: Parameters<Open>[0]) => {
    const { signal } = options;
    const stop = new AbortController();
    const { stream } = await open({
      // Spread, since the generated type leaves this option out.
      ...{ sseSleepFn: (ms: number) => pause(ms, stop.signal).catch(() => {}) },
      ...options,
      signal: stop.signal,
      onSseError: (error) => {
        if (!stop.signal.aborted) options.onSseError?.(error);
        if (isFinal(error)) throw error;
      },
    });
    async function* events() {
      const stopListening = onAbort(signal, () => stop.abort(signal?.reason));
      try {
        yield* stream;
      } finally {
        stopListening();
        stop.abort();
      }
    }
    return { stream: events() };
  };
  client.sse.get = tended as Open;
}
