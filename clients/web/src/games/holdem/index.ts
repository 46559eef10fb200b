import type { HoldemState } from "parlor-client";
import { capital, count } from "../../words/plain";
import { listed } from "../../words/players";
import type { GameModule } from "../module";
import { Holdem } from "./board";
import { describe, streetOf } from "./words";

/** A showdown and the move before it fit in the five free seconds that follow a hand. */
const PACE_MS = { move: 700, moveAmongMany: 450, fold: 1800, showdown: 4000 };
/** Each of the first few side pots holds a showdown for longer. */
const [SIDE_POT_MS, MOST_SIDE_POTS] = [1500, 3];
const STACK = 1000;

function pace({ folded, last_deal }: HoldemState, ended: boolean): number {
  if (!ended) return folded.filter((one) => !one).length > 3 ? PACE_MS.moveAmongMany : PACE_MS.move;
  if (!last_deal?.shown.length) return PACE_MS.fold;
  return PACE_MS.showdown + SIDE_POT_MS * Math.min(last_deal.pots.length - 1, MOST_SIDE_POTS);
}

function stacksText(stacks: number[]): string {
  const chips = new Set(stacks).size > 1 ? `${listed(stacks.map(String))} chips` : `${stacks[0]} chips each`;
  return stacks.length > 2 ? `${stacks.length} players with ${chips}` : chips;
}

export const holdem: GameModule<"holdem"> = {
  Board: Holdem,
  drawsSeats: true,
  playsOn: true,
  seats: ({ stacks }) => stacks?.length,
  describe,
  deals: {
    name: "Hand",
    lastOver: (state) => state.last_deal?.deal,
    totals: ({ deal, stacks, out }) => ({ deal, unit: "chips", amounts: stacks, out }),
    partOf: streetOf,
    pace,
  },
  options: [
    {
      label: "Players",
      name: "stacks",
      choices: [2, 3, 4, 5, 6, 7, 8, 9].map((seats) => [Array(seats).fill(STACK), `${seats} players`]),
    },
    {
      label: "Betting",
      name: "betting",
      choices: [
        [undefined, "Pot-limit"],
        ["no_limit", "No-limit"],
      ],
    },
    {
      label: "Ante",
      name: "ante",
      choices: [
        [undefined, "None"],
        [1, "1 chip"],
        [2, "2 chips"],
        [5, "5 chips"],
        [10, "10 chips"],
      ],
    },
    {
      label: "Length",
      name: "deals",
      choices: [
        [undefined, "Until one is left"],
        [5, "5 hands"],
        [30, "30 hands"],
      ],
    },
  ],
  describeSetup: ({ betting, blinds, ante, stacks, deals }) => ({
    stacks: stacks && stacksText(stacks),
    blinds: blinds && `Blinds of ${listed(blinds.map(String))}`,
    ante: !!ante && `Ante of ${ante}`,
    betting: betting && capital(betting.replace("_", "-")),
    deals: deals ? count(deals, "hand") : "Until one player is left",
  }),
  extension: "phhs",
};
