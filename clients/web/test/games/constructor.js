// It has no drawing, and its name is one that every JavaScript object has.

/** @type {import("parlor-client").CustomGame<{ heaps: number[], turn: number }>} */
export default {
  title: "Nim",
  seats: { min: 2, max: 2 },
  start: () => ({ heaps: [1, 2], turn: 0 }),
  toMove: ({ heaps, turn }) => (heaps.some(Boolean) ? [turn] : []),
  moves: ({ heaps }) => heaps.flatMap((size, heap) => (size ? [`heap ${heap}`] : [])),
  play(state, seat, move) {
    state.heaps[Number(move.at(-1))]--;
    state.turn = 1 - seat;
  },
  view: (state) => state,
  scores: ({ turn }) => [turn, 1 - turn],
};
