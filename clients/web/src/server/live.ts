import { ParlorError } from "parlor-client";
import { useEffect, useState } from "preact/hooks";
import { parlor, shared, update } from "./session";

export const WAIT_S = 30;
/** A page holds one request. What matters less is polled this often, which costs a 304. */
export const POLL_MS = 2500;
export const ONCE = Number.POSITIVE_INFINITY;

export interface Live<T> {
  value?: T;
  /** Why the server refuses it for good. */
  refusal?: string;
}

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Reads again and again, `pause` apart, for as long as `keys` stay the same. It outlasts an outage. */
export function useLive<T>(
  read: (signal: AbortSignal, last?: T) => Promise<T>,
  pause: number,
  keys: unknown[] = [],
): Live<T> {
  const [live, setLive] = useState<Live<T>>({});
  useEffect(() => {
    const stop = new AbortController();
    const follow = async () => {
      for (let last: T | undefined; !stop.signal.aborted; ) {
        const hadTokens = !!parlor.session.tokens;
        try {
          last = await read(stop.signal, last);
          if (stop.signal.aborted) return;
          setLive({ value: last });
          if (shared.offline) update({ offline: false });
          if (pause === ONCE) return;
          await sleep(pause);
        } catch (error) {
          if (stop.signal.aborted) return;
          const isFinal = error instanceof ParlorError && error.status < 429;
          // The SDK has dropped the dead tokens, and a visitor may be allowed to read it.
          const wasLoggedOut = isFinal && error.code === "unauthenticated" && hadTokens;
          if (!isFinal) update({ offline: true });
          else if (!wasLoggedOut) return setLive({ refusal: error.detail });
          await sleep(1000);
        }
      }
    };
    void follow();
    return () => stop.abort();
  }, [...keys, shared.me?.id]);
  return live;
}

export async function all<Item>(
  page: (query: { cursor?: string; limit: number }) => Promise<{ items: Item[]; next: string | null }>,
): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of parlor.pages((cursor) => page({ cursor, limit: 200 }))) items.push(item);
  return items;
}
