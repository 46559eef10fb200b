/** `setTimeout` fires at once if it is given more. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

type MaybeSignal = AbortSignal | null | undefined;

/** Calls `react` when `signal` aborts, or now if it has. The result stops listening. */
export function onAbort(signal: MaybeSignal, react: () => void): () => void {
  if (signal?.aborted) react();
  else signal?.addEventListener("abort", react, { once: true });
  return () => signal?.removeEventListener("abort", react);
}

/** Stops waiting for `work` when one of the signals aborts. The work itself goes on. */
export function unlessAborted<T>(work: Promise<T>, ...signals: MaybeSignal[]): Promise<T> {
  let listeners: (() => void)[];
  return new Promise<T>((resolve, reject) => {
    listeners = signals.map((signal) => onAbort(signal, () => reject(signal?.reason)));
    work.then(resolve, reject);
  }).finally(() => {
    for (const stopListening of listeners) stopListening();
  });
}

export function pause(ms: number, ...signals: MaybeSignal[]): Promise<void> {
  let timer: ReturnType<typeof setTimeout>;
  const elapsed = new Promise<void>((resolve) => {
    timer = setTimeout(resolve, Math.min(ms, LONGEST_TIMER_MS));
  });
  return unlessAborted(elapsed, ...signals).finally(() => clearTimeout(timer));
}

/** Gives `work` a copy of `signal`, since Node's `Request` leaves a listener on the one that it gets. */
export async function withCopyOf<T>(
  signal: MaybeSignal,
  work: (copy: AbortSignal) => Promise<T>,
): Promise<T> {
  const copy = new AbortController();
  const stopListening = onAbort(signal, () => copy.abort(signal?.reason));
  try {
    return await work(copy.signal);
  } finally {
    stopListening();
  }
}

/** The pause after so many failures in a row. It varies, so that clients don't all return at once. */
export function backOffMs(failures: number, longestMs: number): number {
  return Math.min(50 * 2 ** failures, longestMs) * (0.5 + Math.random() / 2);
}
