// What the workload needs of a player, on either side.

/**
 * @typedef {object} Player
 * @property {Progress} progress
 * @property {() => Promise<void>} connect
 * @property {(round: number) => Promise<void>} enter Turns to that round's game, and resolves once the
 *   first move may be made.
 * @property {(move: string, isLast: boolean) => void} play
 * @property {() => boolean} hasSeenTheEnd Whether the game is over in the newest state that it got.
 */

/**
 * Makes the two players of a new table, with that many games between them.
 * @typedef {(games: number) => Promise<Player[]>} SetUp
 */

/** How far a player has seen its game go. */
export class Progress {
  ply = -1;
  /** What told of that ply. */
  message = "";
  #expected = 0;
  #wanted = 0;
  #wake = () => {};

  /** @param {number} first The ply of the first state that the player is to get of its next game. */
  restart(first) {
    this.ply = -1;
    this.#expected = first;
  }

  /** @param {number} ply */
  expect(ply) {
    this.#expected = ply;
  }

  /**
   * @param {number} ply
   * @param {string} message What told of it.
   */
  see(ply, message) {
    if (ply !== this.#expected) throw new Error(`expected ply ${this.#expected}, but got ${message}`);
    this.ply = ply;
    this.message = message;
    if (ply === this.#wanted) this.#wake();
  }

  /**
   * @param {number} ply
   * @returns {Promise<void>}
   */
  reach(ply) {
    return new Promise((resolve) => {
      this.#wanted = ply;
      this.#wake = resolve;
      if (this.ply === ply) resolve();
    });
  }
}
