// Pig. Roll a die as often as you dare, and hold to keep the sum. A one loses it and ends your turn.

/** @typedef {{ goal: number, totals: number[], turn: number, held: number, die: number | null }} State */

/** @type {import("parlor-client").CustomGame<State>} */
export default {
  title: "Pig",
  seats: { min: 2, max: 6 },

  start({ seats, options: { goal = 50 } }) {
    if (typeof goal !== "number" || !Number.isInteger(goal) || goal < 1 || goal > 200) {
      throw new Error("goal must be a whole number from 1 to 200");
    }
    return { goal, totals: Array(seats).fill(0), turn: 0, held: 0, die: null };
  },

  toMove: ({ totals, goal, turn }) => (Math.max(...totals) >= goal ? [] : [turn]),

  moves: ({ held }) => (held > 0 ? ["roll", "hold"] : ["roll"]),

  play(state, seat, move, { random }) {
    state.die = move === "roll" ? 1 + random.int(6) : null;
    if (state.die === null) state.totals[seat] += state.held;
    if (state.die === null || state.die === 1) {
      state.held = 0;
      state.turn = (seat + 1) % state.totals.length;
    } else {
      state.held += state.die;
    }
  },

  view: (state) => state,

  scores: (state) => state.totals,

  draw({ goal, totals, turn, held, die }) {
    const lines = totals.map((total, seat) => `Player ${seat + 1}: ${total}`);
    if (held) lines[turn] += ` + ${held}`;
    return [`First to ${goal}`, ...lines, die ? `The die shows ${die}.` : ""].join("\n");
  },
};
