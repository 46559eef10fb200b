/** What an answer said of the server's time. */
interface Reading {
  /** The server's time in milliseconds. */
  time: number;
  /** This machine's time when the answer came. */
  seenAt: number;
  isFrozen: boolean;
  /** Tells the later of two readings, even within a millisecond. */
  order: number;
}

let readings = 0;

export function readClock(headers: Headers): Reading | undefined {
  const time = Number(headers.get("Parlor-Time") ?? Number.NaN);
  const isFrozen = headers.get("Parlor-Clock") === "frozen";
  return Number.isFinite(time) ? { time, seenAt: Date.now(), isFrozen, order: ++readings } : undefined;
}

/** The time to which each running sandbox was last moved, by its URL. */
export const advanced = new Map<string, Reading | undefined>();

/** A server's time, as far as its answers have told. */
export class Clock {
  #reading: Reading = { time: 0, seenAt: 0, isFrozen: false, order: 0 };

  constructor(private readonly url: string) {}

  note(headers: Headers): void {
    this.#reading = readClock(headers) ?? this.#reading;
  }

  now(): number {
    const { time, seenAt, isFrozen } = this.#latest();
    return isFrozen ? time : time + Date.now() - seenAt;
  }

  get offset(): number {
    const { time, seenAt, isFrozen } = this.#latest();
    return time - (isFrozen ? Date.now() : seenAt);
  }

  set offset(ms: number) {
    const seenAt = Date.now();
    this.#reading = { time: seenAt + ms, seenAt, isFrozen: false, order: ++readings };
  }

  #latest(): Reading {
    const moved = advanced.get(this.url);
    if (moved && moved.order > this.#reading.order) this.#reading = moved;
    return this.#reading;
  }
}
