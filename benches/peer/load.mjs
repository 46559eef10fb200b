// The workload and its measuring, which are the same for both sides.

import { setTimeout as sleep } from "node:timers/promises";
import { cpuUs, residentKib } from "./usage.mjs";

const TABLES = 64;
const STALL_MS = 10_000;
/** boardgame.io stores a move after it has told the players, and that work belongs to the move. */
const LAST_WRITES_MS = 500;

/** @typedef {{ players: import("./player.mjs").Player[], scripts: string[][], isPlayedOut: boolean }} Table */

/**
 * Plays some rounds to warm up, and measures `rounds` more.
 * @param {import("./player.mjs").SetUp} setUp
 * @param {{ game: import("./games.mjs").Game, pid: number, postmaster?: number, rounds: number }} settings
 */
export async function measure(setUp, { game, pid, postmaster, rounds }) {
  const { warmUpRounds, isPlayedOut } = game;
  const all = warmUpRounds + rounds;
  /** @type {Table[]} */
  const tables = [];
  for (const scripts of game.scripts(TABLES, all)) {
    tables.push({ scripts, isPlayedOut, players: await setUp(all) });
  }
  await Promise.all(tables.flatMap(({ players }) => players.map((player) => player.connect())));
  await play(tables, 0, warmUpRounds - 1);
  await sleep(LAST_WRITES_MS);

  const before = cpuUs(pid, postmaster);
  const started = performance.now();
  const latencies = await play(tables, warmUpRounds, all - 1);
  const seconds = (performance.now() - started) / 1000;
  await sleep(LAST_WRITES_MS);
  const after = cpuUs(pid, postmaster);

  const moves = latencies.length;
  latencies.sort((a, b) => a - b);
  /** @param {number} percent */
  const percentile = (percent) => Number(latencies[Math.floor(((moves - 1) * percent) / 100)].toFixed(2));
  /** @param {keyof typeof after} part */
  const perMove = (part) => Math.round((after[part] - before[part]) / moves);
  return {
    moves_per_s: Math.round(moves / seconds),
    p50_ms: percentile(50),
    p99_ms: percentile(99),
    cpu_us_per_move: { server: perMove("server"), db: perMove("db"), driver: perMove("driver") },
    rss_mib: Math.round(residentKib(pid) / 1024),
  };
}

/**
 * Gives the milliseconds of each move. No table waits for another between rounds.
 * @param {Table[]} tables
 * @param {number} first
 * @param {number} last
 */
async function play(tables, first, last) {
  /** @type {number[]} */
  const latencies = [];
  let counted = 0;
  const watchdog = setInterval(() => {
    if (latencies.length === counted) throw new Error(`the games have stalled after ${counted} moves`);
    counted = latencies.length;
  }, STALL_MS);
  await Promise.all(
    tables.map(async (table) => {
      for (let round = first; round <= last; round++) await playGame(table, round, latencies);
    }),
  );
  clearInterval(watchdog);
  return latencies;
}

/**
 * @param {Table} table
 * @param {number} round
 * @param {number[]} latencies
 */
async function playGame({ players, scripts, isPlayedOut }, round, latencies) {
  const script = scripts[round];
  await Promise.all(players.map((player) => player.enter(round)));
  for (let ply = 0; ply < script.length; ply++) {
    const sent = performance.now();
    players[ply % 2].play(script[ply], ply + 1 === script.length);
    await players[1 - (ply % 2)].progress.reach(ply + 1);
    latencies.push(performance.now() - sent);
  }
  await Promise.all(players.map((player) => player.progress.reach(script.length)));
  if (isPlayedOut && !players.every((player) => player.hasSeenTheEnd())) {
    throw new Error(`the game goes on after ${script.join(" ")}`);
  }
}
