import { closed, tableOf } from "./challenges.js";
import { ParlorError } from "./errors.js";
import type { Client } from "./generated/client/index.js";
import * as api from "./generated/index.js";
import { fetchThrough, type Session } from "./session.js";
import { onAbort, withCopyOf } from "./signals.js";
import type { Table } from "./table.js";

/** The time that a cancelled seek has to give up its seat. */
const LEAVING_MS = 2000;

/** Seeks until there is a game, or until the user's own challenge closes without one. */
export async function seekTable(
  client: Client,
  session: Session,
  body: api.Seek,
  signal?: AbortSignal,
): Promise<Table> {
  const overdue = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopListening = onAbort(signal, () => {
    timer = setTimeout(() => overdue.abort(), LEAVING_MS);
  });
  // A seek that has been sent may finish, since only its answer tells which seat to give up.
  const fetch = fetchThrough(session, { signal });
  let challenge: api.Challenge | undefined;
  try {
    for (;;) {
      signal?.throwIfAborted();
      challenge = await api.seek({ client, body, fetch, signal: overdue.signal });
      challenge = await closed(client, challenge, signal);
      if (challenge.game_id || !(await wasOnlyJoined(client, challenge, signal))) {
        return await ownTable(client, challenge, overdue.signal);
      }
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
    const begun = challenge && (await leave(client, challenge, overdue.signal).catch(() => undefined));
    if (begun) return begun;
    throw signal.reason;
  } finally {
    stopListening();
    clearTimeout(timer);
  }
}

async function wasOnlyJoined(client: Client, challenge: api.Challenge, signal?: AbortSignal) {
  const { username } = await withCopyOf(signal, (signal) => api.getMe({ client, signal }));
  return challenge.creator !== username && challenge.seats.some((seat) => seat.username === username);
}

async function ownTable(client: Client, challenge: api.Challenge, signal: AbortSignal): Promise<Table> {
  const table = await tableOf(client, challenge, signal);
  if (table.game.you === null) throw new ParlorError(409, "challenge_closed", "the game began without you");
  return table;
}

/** Gives the game if it is too late to leave, since the opponents are then waiting in it. */
async function leave(client: Client, { id }: api.Challenge, signal: AbortSignal): Promise<Table | undefined> {
  const request = { client, path: { id }, signal };
  try {
    await api.withdrawChallenge(request).catch((error: unknown) => {
      // Only its creator may withdraw it.
      if (error instanceof ParlorError && error.status === 403) return api.declineChallenge(request);
      throw error;
    });
    return undefined;
  } catch {
    return ownTable(client, await api.getChallenge(request), signal);
  }
}
