// It draws whatever its options say, and each of its `count` moves is legal until six have been made.

/** @type {import("parlor-client").CustomGame<{ made: string[], rows?: unknown, side?: number, count?: number, seats: number }>} */
export default {
  title: "Canvas",
  seats: { min: 2, max: 12 },
  start: ({ seats, options }) => ({ ...options, seats, made: [] }),
  toMove: ({ made }) => (made.length < 6 ? [made.length % 2] : []),
  moves: ({ count = 3 }) => Array.from({ length: count }, (_, index) => `m${index}`),
  play(state, _seat, move) {
    if (move === "m2") throw new Error("a fault in play");
    state.made.push(move);
  },
  view: (state) => state,
  scores: ({ seats }) => Array(seats).fill(0),
  draw({ made, rows, side }) {
    if (made.at(-1) === "m1") throw new Error("a fault in draw");
    if (side) return Array(side).fill(Array(side).fill({ move: "m0" }));
    return rows ?? `Made: ${made.join(" ")}.`;
  },
};
