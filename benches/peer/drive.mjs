// Loads Parlor or boardgame.io, and prints the figures as one line of JSON. Run `npm ci` first.

import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import * as boardgame from "./boardgame.mjs";
import { GAMES } from "./games.mjs";
import { measureIdle } from "./idle.mjs";
import { measure } from "./load.mjs";
import * as parlor from "./parlor.mjs";

const DEFAULT_ROUNDS = 3;
/** A user of Parlor may have 200 games at once, and all are set up beforehand. */
const MAX_ROUNDS = 100;

const USAGE = `Usage:
  node drive.mjs parlor --url http://127.0.0.1:PORT --pid PID [--postgres-pid PID] [--game GAME] [--rounds N]
  node drive.mjs boardgame [--database postgres://…] [--postgres-pid PID] [--game GAME] [--rounds N]
  node drive.mjs idle
Parlor must be running, with its rate limits out of reach. boardgame.io is started and stopped here.
GAME is chess, the default, or connect-four, for which Parlor needs --games examples/games.
A round is one game at each table. N is ${DEFAULT_ROUNDS} by default, and at most ${MAX_ROUNDS}.
The mode idle gives the memory that boardgame.io needs for a connected player.`;

const FLAGS = new Map([
  ["parlor", ["url", "pid", "postgres-pid", "game", "rounds"]],
  ["boardgame", ["database", "postgres-pid", "game", "rounds"]],
  ["idle", []],
]);

/**
 * @param {string} problem
 * @returns {never}
 */
function refuse(problem) {
  console.error(`${problem}\n${USAGE}`);
  process.exit(2);
}

/** @returns {Record<string, string | undefined>} */
function readFlags() {
  const names = FLAGS.get(mode) ?? refuse("Say what to measure.");
  /** @type {Record<string, { type: "string" }>} */
  const options = Object.fromEntries(names.map((name) => [name, { type: "string" }]));
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    refuse(String(error));
  }
}

/** @param {string} name */
function number(name) {
  const text = flags[name];
  if (text === undefined) return undefined;
  return /^[1-9]\d*$/.test(text) ? Number(text) : refuse(`--${name} must be a whole number above 0.`);
}

/** @param {string} name */
function runningPid(name) {
  const pid = number(name);
  return pid === undefined || existsSync(`/proc/${pid}`) ? pid : refuse(`--${name} names no process.`);
}

/** The server's CPU time is read from /proc, so it has to be on this machine. */
function loopbackUrl() {
  const { url = "" } = flags;
  const isLoopback = /^http:\/\/(127\.0\.0\.1|localhost):\d+\/?$/.test(url) && URL.canParse(url);
  return isLoopback ? new URL(url) : refuse("--url must be http://127.0.0.1:PORT.");
}

async function figures() {
  if (mode === "parlor") {
    const pid = runningPid("pid") ?? refuse("--pid is missing.");
    const url = loopbackUrl();
    return measure((games) => parlor.setUp(url, game, games), { game, pid, postmaster, rounds });
  }
  const { url, pid } = await boardgame.start(flags.database);
  /** @type {import("./player.mjs").SetUp} */
  const setUp = (games) => boardgame.setUp(url, game, games);
  return mode === "idle" ? measureIdle(setUp, pid) : measure(setUp, { game, pid, postmaster, rounds });
}

const [mode, ...args] = process.argv.slice(2);
const flags = readFlags();
const game = GAMES.find(({ name }) => name === (flags.game ?? "chess")) ?? refuse("--game names no game.");
const postmaster = runningPid("postgres-pid");
const rounds = number("rounds") ?? DEFAULT_ROUNDS;
if (rounds > MAX_ROUNDS) refuse("That is too many rounds.");

const minutes = 3 + rounds;
setTimeout(() => {
  throw new Error(`it has taken more than ${minutes} minutes`);
}, minutes * 60_000);

console.log(JSON.stringify(await figures()));
// The connections and the peer end with this process.
process.exit();
