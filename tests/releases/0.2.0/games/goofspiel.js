// Goofspiel. Thirteen prizes are turned up one by one, and everyone bids a card for each, all at once.
// The highest bid takes the prize. If it is tied, nobody does.

const CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];

/**
 * @typedef {{ hands: number[][], points: number[], last: { prize: number, bids: number[] } | null }} Open
 * @typedef {Open & { prizes: number[], bids: (number | null)[] }} State
 * @typedef {Open & { prize: number | null, mine: number | null }} View
 */

/** @type {import("parlor-client").CustomGame<State, View>} */
export default {
  title: "Goofspiel",
  seats: { min: 2, max: 4 },

  start: ({ seats, random }) => ({
    prizes: random.shuffle([...CARDS]),
    hands: Array(seats).fill(CARDS),
    bids: Array(seats).fill(null),
    points: Array(seats).fill(0),
    last: null,
  }),

  toMove: ({ prizes, bids }) =>
    prizes.length > 0 ? [...bids.keys()].filter((seat) => bids[seat] === null) : [],

  moves: ({ hands }, seat) => hands[seat].map(String),

  // A card stays in its hand until all have bid, or the others would see it go.
  play(state, seat, move) {
    state.bids[seat] = Number(move);
    if (state.bids.includes(null)) return;
    const bids = state.bids.map(Number);
    const [prize, ...rest] = state.prizes;
    const highest = Math.max(...bids);
    if (bids.indexOf(highest) === bids.lastIndexOf(highest)) state.points[bids.indexOf(highest)] += prize;
    state.hands = state.hands.map((hand, owner) => hand.filter((card) => card !== bids[owner]));
    state.last = { prize, bids };
    state.prizes = rest;
    state.bids.fill(null);
  },

  view: ({ prizes, bids, ...open }, seat) => ({
    ...open,
    prize: prizes[0] ?? null,
    mine: seat === null ? null : bids[seat],
  }),

  scores: (state) => state.points,

  draw({ hands, points, last, prize, mine }) {
    const lines = hands.map(
      (hand, seat) => `Player ${seat + 1}: ${points[seat]} points\n  ${hand.join(" ")}`,
    );
    lines.push("");
    if (last) lines.push(`The bids for ${last.prize} were ${last.bids.join(", ")}.`);
    if (prize) lines.push(`The prize is ${prize}.${mine ? ` You bid ${mine}.` : ""}`);
    return lines.join("\n");
  },
};
