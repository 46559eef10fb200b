// Liar's Dice. Everyone rolls in secret, and bids on all the dice: "3x5" claims at least three fives.
// Bid higher, or call "liar". Whoever was wrong loses a die, and the last with any dice wins.

const FACES = [1, 2, 3, 4, 5, 6];

/**
 * @typedef {{ seat: number, count: number, face: number }} Bid
 * @typedef {{ bid: Bid, cups: number[][], loser: number }} Showdown
 * @typedef {{ turn: number, bid: Bid | null, last: Showdown | null, out: number[] }} Open
 * @typedef {Open & { cups: number[][] }} State
 * @typedef {Open & { dice: number[], mine: number[] | null }} View
 */

/** @type {(state: State, seat: number) => number} */
function nextWithDice({ cups }, seat) {
  let next = seat;
  do next = (next + 1) % cups.length;
  while (cups[next].length === 0);
  return next;
}

/** @type {(state: State, first: number, random: import("parlor-client").CustomRandom) => void} */
function beginRound(state, first, random) {
  state.cups = state.cups.map((cup) => cup.map(() => 1 + random.int(6)).sort());
  state.turn = state.cups[first].length > 0 ? first : nextWithDice(state, first);
  state.bid = null;
}

/** @type {import("parlor-client").CustomGame<State, View>} */
export default {
  title: "Liar's Dice",
  seats: { min: 2, max: 6 },

  start({ seats, options: { dice = 5 }, random }) {
    if (typeof dice !== "number" || !FACES.includes(dice)) throw new Error("dice must be from 1 to 6");
    const state = { cups: Array(seats).fill(Array(dice).fill(0)), turn: 0, bid: null, last: null, out: [] };
    beginRound(state, 0, random);
    return state;
  },

  toMove: ({ cups, out, turn }) => (out.length < cups.length - 1 ? [turn] : []),

  moves({ cups, bid }) {
    const moves = bid ? ["liar"] : [];
    const all = cups.flat().length;
    for (let count = bid?.count ?? 1; count <= all; count++) {
      const faces = count === bid?.count ? FACES.slice(bid.face) : FACES;
      moves.push(...faces.map((face) => `${count}x${face}`));
    }
    return moves;
  },

  explain: ({ bid }) =>
    bid ? `bid more than ${bid.count}x${bid.face}, or call "liar"` : "open with a bid such as 2x5",

  play(state, seat, move, { random }) {
    const { bid, cups } = state;
    if (move !== "liar" || !bid) {
      const [count, face] = move.split("x").map(Number);
      state.bid = { seat, count, face };
      state.turn = nextWithDice(state, seat);
      return;
    }
    const found = cups.flat().filter((die) => die === bid.face).length;
    const loser = found >= bid.count ? seat : bid.seat;
    state.last = { bid, cups, loser };
    state.cups = cups.map((cup, owner) => (owner === loser ? cup.slice(1) : cup));
    if (state.cups[loser].length === 0) state.out.push(loser);
    beginRound(state, loser, random);
  },

  // The bids so far counted on the leaver's dice, so the round begins again.
  leave(state, seat, { random }) {
    if (state.out.includes(seat)) return;
    state.cups[seat] = [];
    state.out.push(seat);
    beginRound(state, state.turn, random);
  },

  view: ({ cups, ...open }, seat) => ({
    ...open,
    dice: cups.map((cup) => cup.length),
    mine: seat === null ? null : cups[seat],
  }),

  // A point for each player who dropped out earlier.
  scores: ({ cups, out }) => cups.map((_, seat) => (out.includes(seat) ? out.indexOf(seat) : out.length)),

  draw({ dice, mine, bid, last }) {
    const lines = dice.map((count, seat) => `Player ${seat + 1}: ${count ? "? ".repeat(count) : "out"}`);
    if (last) {
      const shown = last.cups.filter((cup) => cup.length > 0).map((cup) => cup.join(""));
      lines.push("", `${last.bid.count}x${last.bid.face} was called: ${shown.join(" ")}`);
      lines.push(`Player ${last.loser + 1} lost a die.`);
    }
    lines.push("", bid ? `Player ${bid.seat + 1} bids ${bid.count}x${bid.face}.` : "Nobody has bid.");
    if (mine?.length) lines.push(`Your dice: ${mine.join(" ")}`);
    return lines.join("\n");
  },
};
