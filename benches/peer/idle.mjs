// What a connected player costs a server in memory while nobody moves.

import { setTimeout as sleep } from "node:timers/promises";
import { residentKib } from "./usage.mjs";

const PLAYERS = 2000;
const TABLES_AT_ONCE = 10;
const START_UP_MS = 2000;
/** V8 shrinks its heap only after it has been quiet for some time. */
const SETTLING_MS = 40_000;

/**
 * @param {import("./player.mjs").SetUp} setUp
 * @param {number} pid
 */
export async function measureIdle(setUp, pid) {
  async function seatTable() {
    for (const player of await setUp(1)) {
      await player.connect();
      await player.enter(0);
    }
  }

  await sleep(START_UP_MS);
  const before = residentKib(pid);
  for (let seated = 0; seated < PLAYERS; seated += 2 * TABLES_AT_ONCE) {
    await Promise.all(Array.from({ length: TABLES_AT_ONCE }, seatTable));
  }
  await sleep(SETTLING_MS);
  return { kib_per_player: Number(((residentKib(pid) - before) / PLAYERS).toFixed(1)) };
}
