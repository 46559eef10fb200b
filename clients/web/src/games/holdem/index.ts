import type { GameModule } from "../module";
import { Holdem } from "./board";

export const holdem: GameModule<"holdem"> = {
  Board: Holdem,
  deals: {
    name: "Hand",
    lastOver: (state) => state.last_deal?.deal,
    pace: (_, ended) => (ended ? 4000 : 700),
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
  extension: "phhs",
};
