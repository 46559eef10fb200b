// Connect Four on boardgame.io, with the board and the check for a win of examples/games/connect-four.js.

const { INVALID_MOVE } = require("boardgame.io/core");

const COLUMNS = ["1", "2", "3", "4", "5", "6", "7"];
const HEIGHT = 6;

/**
 * Whether the top disc of column `x` is one of four in a line.
 * @param {number[][]} columns The seats that own the discs, from the bottom up.
 * @param {number} x
 */
function makesFour(columns, x) {
  const y = columns[x].length - 1;
  /** @type {(dx: number, dy: number) => number} */
  const run = (dx, dy) => {
    let count = 0;
    while (columns[x + dx * (count + 1)]?.[y + dy * (count + 1)] === columns[x][y]) count++;
    return count;
  };
  /** @type {(dx: number, dy: number) => boolean} */
  const isLine = (dx, dy) => run(dx, dy) + run(-dx, -dy) >= 3;
  return isLine(1, 0) || isLine(0, 1) || isLine(1, 1) || isLine(1, -1);
}

/**
 * The state has no `turn`, because boardgame.io keeps that itself.
 * @type {import("boardgame.io").Game<{ columns: number[][], winner: number | null }>}
 */
const connectFour = {
  name: "connect-four",
  setup: () => ({ columns: COLUMNS.map(() => []), winner: null }),
  turn: { maxMoves: 1 },
  disableUndo: true,
  moves: {
    play({ G, playerID }, move) {
      const x = COLUMNS.indexOf(move);
      if (x < 0 || G.columns[x].length === HEIGHT) return INVALID_MOVE;
      G.columns[x].push(Number(playerID));
      // Not in `endIf`, which boardgame.io calls more than once for a move.
      if (makesFour(G.columns, x)) G.winner = Number(playerID);
    },
  },
  endIf({ G: { columns, winner } }) {
    if (winner !== null) return { winner };
    if (columns.every((column) => column.length === HEIGHT)) return { draw: true };
  },
};

module.exports = { COLUMNS, HEIGHT, connectFour, makesFour };
