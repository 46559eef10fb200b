import { capital, count } from "../../words/plain";
import { listed } from "../../words/players";
import type { GameModule } from "../module";
import { Holdem } from "./board";
import { describe } from "./words";

/** A showdown and the move before it fit in the five free seconds that follow a hand. */
const PACE_MS = { move: 700, fold: 1800, showdown: 4000 };

export const holdem: GameModule<"holdem"> = {
  Board: Holdem,
  drawsSeats: true,
  describe,
  deals: {
    name: "Hand",
    lastOver: (state) => state.last_deal?.deal,
    totals: ({ deal, stacks }) => ({ deal, unit: "chips", amounts: stacks }),
    pace: (state, ended) => {
      if (!ended) return PACE_MS.move;
      return state.last_deal?.shown.length ? PACE_MS.showdown : PACE_MS.fold;
    },
  },
  options: [
    {
      label: "Betting",
      name: "betting",
      choices: [
        [undefined, "Pot-limit"],
        ["no_limit", "No-limit"],
      ],
    },
    {
      label: "Length",
      name: "deals",
      choices: [
        [undefined, "Until one is bust"],
        [5, "5 hands"],
        [30, "30 hands"],
      ],
    },
  ],
  describeSetup: ({ betting, blinds, stacks, deals }) => ({
    betting: betting && capital(betting.replace("_", "-")),
    blinds: blinds && `Blinds of ${listed(blinds.map(String))}`,
    stacks:
      stacks &&
      (new Set(stacks).size > 1 ? `${listed(stacks.map(String))} chips` : `${stacks[0]} chips each`),
    deals: deals ? count(deals, "hand") : "Until one player has no chips",
  }),
  extension: "phhs",
};
