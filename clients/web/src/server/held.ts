// Waiting for a change in what the feed does not bring.

import { useEffect, useRef, useState } from "preact/hooks";

const WAIT_S = 20;
/** However quickly a thing changes, it is read no more often. */
const PAUSE_MS = 500;

export function useVisible(): boolean {
  const [, redraw] = useState({});
  useEffect(() => {
    const ended = new AbortController();
    document.addEventListener("visibilitychange", () => redraw({}), ended);
    return () => ended.abort();
  }, []);
  return !document.hidden;
}

/** What `useLive` or `usePaged` needs to hold its request. */
export interface Held {
  pause: number;
  version: string;
  /** The request's `wait`. The first of a run is answered at once, and the SDK adds the ETag to the others. */
  wait: (signal: AbortSignal) => number;
}

/** A browser holds six requests to a server at most, so a tab lets go of this one when it is hidden. */
export function useHeld(version: unknown, waitS = WAIT_S): Held {
  const isVisible = useVisible();
  const run = useRef<AbortSignal>(undefined);
  const wait = (signal: AbortSignal) => {
    const isFirst = run.current !== signal;
    run.current = signal;
    return isFirst || !isVisible ? 0 : waitS;
  };
  return { pause: PAUSE_MS, version: JSON.stringify([version, isVisible]), wait };
}
