// All its text has markup in it, and characters that turn the direction of writing.

/** @type {(name: string) => string} */
const unruly = (name) => `<u>${name}</u><img src=x>&amp;\u2069\u202e\u05d0\u05d1`;

/** @type {import("parlor-client").CustomGame<{ made: number, note: string }>} */
export default {
  title: unruly("title"),
  seats: { min: 2, max: 2 },
  roles: () => [unruly("role"), `${unruly("other")} ${"w".repeat(60)}`],
  start({ options }) {
    if (options.refuse) throw new Error(`no seat in this challenge ${unruly("refusal")}`);
    return { made: 0, note: unruly("view") };
  },
  toMove: ({ made }) => (made < 4 ? [made % 2] : []),
  moves: () => [unruly("move"), unruly("cell")],
  explain: () => `ply: ${unruly("explain")}`,
  mask: (_state, seat) => (seat === 1 ? unruly("mask") : null),
  play(state) {
    state.made++;
  },
  view: (state) => state,
  scores: () => [0, 0],
  draw({ made }) {
    if (made > 2) throw new Error("the view is to be shown");
    return made ? unruly("text") : [[{ label: unruly("label"), move: unruly("cell") }]];
  },
};
