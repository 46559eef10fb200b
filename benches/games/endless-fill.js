// Every move loops for ever over a built-in function, which takes much time and few steps.

export default {
  title: "Endless fill",
  seats: { min: 2, max: 2 },
  start: () => ({}),
  toMove: () => [0],
  moves: () => ["go"],
  play() {
    const cells = new Array(100_000);
    for (;;) cells.fill(0);
  },
  view: (state) => state,
  scores: () => [0, 0],
};
