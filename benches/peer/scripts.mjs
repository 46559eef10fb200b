// The moves that the tables play.

import { Chess } from "chess.js";

export const PLIES = 80;

/**
 * A random game that is still going after `PLIES` moves, in UCI notation.
 * @param {number} seed
 */
export function randomGame(seed) {
  let state = seed;
  /** @param {number} bound */
  const below = (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const position = new Chess();
  /** @type {string[]} */
  const script = [];
  while (script.length < PLIES) {
    const legal = position.moves();
    script.push(position.move(legal[below(legal.length)]).lan);
    if (position.isGameOver()) {
      position.reset();
      script.length = 0;
    }
  }
  return script;
}
