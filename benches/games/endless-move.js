// Every move loops for ever.

export default {
  title: "Endless move",
  seats: { min: 2, max: 2 },
  start: () => ({}),
  toMove: () => [0],
  moves: () => ["go"],
  play() {
    for (;;);
  },
  view: (state) => state,
  scores: () => [0, 0],
};
