// The moves that the tables play.

import { Chess } from "chess.js";
import { COLUMNS, HEIGHT, makesFour } from "./connect-four.cjs";

const CHESS_PLIES = 80;

/**
 * Gives random whole numbers below a bound.
 * @param {number} seed
 * @returns {(bound: number) => number}
 */
function dice(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/**
 * A random game that is still going after `CHESS_PLIES` moves, in UCI notation.
 * @param {number} seed
 */
export function randomChess(seed) {
  const below = dice(seed);
  const position = new Chess();
  /** @type {string[]} */
  const script = [];
  while (script.length < CHESS_PLIES) {
    const legal = position.moves();
    script.push(position.move(legal[below(legal.length)]).lan);
    if (position.isGameOver()) {
      position.reset();
      script.length = 0;
    }
  }
  return script;
}

/**
 * Whole random games, no two alike: Parlor remembers what a step led to, so a repeated one would cost less.
 * @param {number} count
 */
export function randomConnectFours(count) {
  const below = dice(0);
  /** @type {Set<string>} */
  const games = new Set();
  while (games.size < count) games.add(randomConnectFour(below));
  return [...games].map((game) => [...game]);
}

/**
 * Each character is a move.
 * @param {(bound: number) => number} below
 */
function randomConnectFour(below) {
  /** @type {number[][]} */
  const columns = COLUMNS.map(() => []);
  let game = "";
  while (game.length < COLUMNS.length * HEIGHT) {
    const x = below(COLUMNS.length);
    if (columns[x].length === HEIGHT) continue;
    columns[x].push(game.length % 2);
    game += COLUMNS[x];
    if (makesFour(columns, x)) break;
  }
  return game;
}
