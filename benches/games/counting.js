// Two players count by turns, and never finish. A step costs the same at every ply.

export default {
  title: "Counting",
  seats: { min: 2, max: 2 },
  start: ({ options }) => ({ count: options.from ?? 0, turn: 0 }),
  toMove: ({ turn }) => [turn],
  moves: () => ["count"],
  play(state, seat) {
    state.count++;
    state.turn = 1 - seat;
  },
  view: (state) => state,
  scores: () => [0, 0],
};
