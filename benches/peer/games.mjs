// The games that both sides play.

import { randomChess, randomConnectFours } from "./scripts.mjs";

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {object} setup What Parlor is asked for.
 * @property {(move: string) => string} args A move as boardgame.io takes it, in JSON.
 * @property {(tables: number, rounds: number) => string[][][]} scripts The moves of each table in each round.
 * @property {boolean} isPlayedOut Whether a script's last move ends the game.
 * @property {number} warmUpRounds They make about 5,000 moves.
 */

/** @type {Game[]} */
export const GAMES = [
  {
    name: "chess",
    setup: { kind: "chess" },
    args: (move) => `["${move.slice(0, 2)}","${move.slice(2, 4)}","${move.slice(4)}"]`,
    scripts: (tables, rounds) =>
      Array.from({ length: tables }, (_, seed) => Array(rounds).fill(randomChess(seed))),
    isPlayedOut: false,
    warmUpRounds: 1,
  },
  {
    name: "connect-four",
    setup: { kind: "custom", game: "connect-four" },
    args: (move) => `["${move}"]`,
    scripts(tables, rounds) {
      const all = randomConnectFours(tables * rounds);
      return Array.from({ length: tables }, (_, table) => all.filter((_, index) => index % tables === table));
    },
    isPlayedOut: true,
    warmUpRounds: 4,
  },
];
