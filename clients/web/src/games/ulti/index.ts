import { capital, count } from "../../words/plain";
import type { GameModule } from "../module";
import { Ulti } from "./board";
import { describe } from "./words";

/** A settlement and the two cards before it fit in the five free seconds that follow a deal. */
const PACE_MS = { move: 700, trick: 1400, settlement: 3500 };

export const ulti: GameModule<"ulti"> = {
  Board: Ulti,
  drawsSeats: true,
  describe,
  deals: {
    name: "Deal",
    lastOver: (state) => state.last_deal?.deal,
    totals: ({ deal, scores }) => ({ deal, unit: "scores", amounts: scores }),
    pace: (state, ended) => {
      if (ended) return PACE_MS.settlement;
      return state.trick.length === 0 && state.last_trick.length > 0 ? PACE_MS.trick : PACE_MS.move;
    },
  },
  options: [
    {
      label: "Rules",
      name: "rules",
      choices: [
        [undefined, "Simple"],
        ["standard", "Standard, with kontra"],
      ],
    },
    {
      label: "Length",
      name: "deals",
      choices: [
        [undefined, "3 deals"],
        [1, "1 deal"],
        [9, "9 deals"],
      ],
    },
  ],
  describeSetup: ({ rules, deals }) => ({
    rules: rules && `${capital(rules)} rules`,
    deals: !!deals && count(deals, "deal"),
  }),
};
