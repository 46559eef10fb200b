// Reading what the feed does not bring.

import { isFinal, ParlorError } from "parlor-client";
import { useEffect, useState } from "preact/hooks";
import { explain } from "../words/errors";
import { parlor } from "./session";
import { shared } from "./shared";

/** How often a list is read again, which costs a 304 while it stays the same. */
export const POLL_MS = 5000;
export const ONCE = Number.POSITIVE_INFINITY;

export interface Live<T> {
  value?: T;
  /** Why the server refuses it for good. */
  refusal?: string;
}

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Reads again and again, `pause` apart, and anew when `keys` change. The last value stays until the
 * next has come. It outlasts an outage, and a hidden tab does not poll.
 */
export function useLive<T>(
  read: (signal: AbortSignal) => Promise<T>,
  pause: number,
  keys: unknown[] = [],
): Live<T> {
  const [live, setLive] = useState<Live<T>>({});
  useEffect(() => {
    const stop = new AbortController();
    const follow = async () => {
      while (!stop.signal.aborted) {
        const hadTokens = !!parlor.session.tokens;
        try {
          const value = await read(stop.signal);
          if (stop.signal.aborted) return;
          setLive({ value });
          if (pause === ONCE) return;
          do await sleep(pause);
          while (document.hidden && !stop.signal.aborted);
        } catch (error) {
          if (stop.signal.aborted) return;
          // The SDK has dropped the dead tokens, and a visitor may be allowed to read it.
          const wasLoggedOut = error instanceof ParlorError && error.code === "unauthenticated" && hadTokens;
          if (isFinal(error) && !wasLoggedOut) return setLive({ refusal: explain(error) });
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

/** A key for `useLive`, and the way to change it after an action, so that all is read again. */
export function useVersion(): [number, () => void] {
  const [version, setVersion] = useState(0);
  return [version, () => setVersion((old) => old + 1)];
}
