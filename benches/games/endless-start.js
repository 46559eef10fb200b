// It never starts, so every challenge loops for ever.

export default {
  title: "Endless start",
  seats: { min: 2, max: 2 },
  start() {
    for (;;);
  },
  toMove: () => [0],
  moves: () => ["go"],
  play() {},
  view: (state) => state,
  scores: () => [0, 0],
};
