// Connect Four. Drop a disc into a column. The first to have four in a line wins.

const COLUMNS = ["1", "2", "3", "4", "5", "6", "7"];
const HEIGHT = 6;
const COLORS = ["red", "yellow"];

/** @typedef {{ columns: number[][], turn: number, winner: number | null }} State */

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

/** @type {import("parlor-client").CustomGame<State>} */
export default {
  title: "Connect Four",
  seats: { min: 2, max: 2 },
  roles: () => COLORS,

  start: () => ({ columns: COLUMNS.map(() => []), turn: 0, winner: null }),

  toMove({ columns, turn, winner }) {
    const isOver = winner !== null || columns.every((column) => column.length === HEIGHT);
    return isOver ? [] : [turn];
  },

  moves: ({ columns }) => COLUMNS.filter((_, x) => columns[x].length < HEIGHT),

  explain: (_state, _seat, move) =>
    COLUMNS.includes(move) ? "that column is full" : "name a column from 1 to 7",

  play(state, seat, move) {
    const x = COLUMNS.indexOf(move);
    state.columns[x].push(seat);
    if (makesFour(state.columns, x)) state.winner = seat;
    state.turn = 1 - seat;
  },

  view: (state) => state,

  scores: ({ winner }) => (winner === null ? [0.5, 0.5] : [1 - winner, winner]),

  draw({ columns }) {
    const rows = [5, 4, 3, 2, 1, 0].map((y) =>
      COLUMNS.map((move, x) => ({ color: COLORS[columns[x][y]], move })),
    );
    return [...rows, COLUMNS.map((move) => ({ label: move, move }))];
  },
};
