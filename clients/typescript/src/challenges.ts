import { ParlorError } from "./errors.js";
import type { Client } from "./generated/client/index.js";
import { type Challenge, getChallenge, getGame } from "./generated/index.js";
import { withCopyOf } from "./signals.js";
import { Table, WAIT_S } from "./table.js";

/** Waits until a challenge is no longer open. */
export async function closed(client: Client, challenge: Challenge, signal?: AbortSignal): Promise<Challenge> {
  const request = { client, path: { id: challenge.id }, query: { until: "closed", wait: WAIT_S } } as const;
  let latest = challenge;
  while (latest.status === "open") {
    latest = await withCopyOf(signal, (signal) => getChallenge({ ...request, signal }));
  }
  return latest;
}

/** The game of a closed challenge. */
export async function tableOf(client: Client, challenge: Challenge, signal?: AbortSignal): Promise<Table> {
  const id = challenge.game_id;
  if (!id) throw new ParlorError(409, "challenge_closed", `the challenge is ${challenge.status}`);
  return new Table(client, await withCopyOf(signal, (signal) => getGame({ client, path: { id }, signal })));
}
