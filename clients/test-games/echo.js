// All three seats pick at once. Each sees the option `view` as it was sent.
export default {
  title: "Echo",
  seats: { min: 3, max: 4 },
  start({ seats, options }) {
    if (options.refuse) throw new Error("not with these options");
    return { options, picks: Array(seats).fill(0) };
  },
  toMove: ({ picks }) => [...picks.keys()].filter((seat) => picks[seat] === 0),
  moves: () => ["1", "2"],
  play(state, seat, move) {
    state.picks[seat] = Number(move);
  },
  view: ({ options }) => options.view ?? null,
  scores: ({ picks }) => picks,
  draw: () => [[{ label: "one", color: "red", move: "1" }, null], [2]],
};
