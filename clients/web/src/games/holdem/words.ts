import type { HoldemDeal, Move, ShownHand } from "parlor-client";
import { listed } from "../../words/players";
import { does } from "../card-table";
import { cardName, rankName } from "../cards";
import type { View } from "../module";

type Viewer = Pick<View<"holdem">, "you" | "names">;

/** From "flop: raises to 30 for 20", this keeps "raises to 30". */
export const describe = ({ notation }: Move): string => notation.replace(/^\w+: | for \d+/g, "");

const plural = (code: string): string => (code[0] === "6" ? "sixes" : `${rankName(code)}s`);

/** The server puts the most telling cards first. */
export function handName({ category, cards }: ShownHand): string {
  const [top, many] = [rankName(cards[0]), plural(cards[0])];
  return {
    high_card: `${top} high`,
    pair: `a pair of ${many}`,
    two_pair: `two pair, ${many} and ${plural(cards[2])}`,
    three_of_a_kind: `three ${many}`,
    straight: `a straight to the ${top}`,
    flush: `a flush, ${top} high`,
    full_house: `a full house, ${many} over ${plural(cards[3])}`,
    four_of_a_kind: `four ${many}`,
    straight_flush: `a straight flush to the ${top}`,
    royal_flush: "a royal flush",
  }[category];
}

/** How a hand went, in one sentence. */
export function outcome({ winner, pot, shown }: HoldemDeal, viewer: Viewer): string {
  if (winner === null) return `The pot of ${pot} is split.`;
  const best = shown.find(({ seat }) => seat === winner);
  return `${does(viewer, winner, "win")} ${pot} ${best ? `with ${handName(best)}` : "after a fold"}.`;
}

/** Which side cards decided a showdown, if any did. */
export function kickerNote({ kicker, winner, shown }: HoldemDeal): string | undefined {
  const best = shown.find(({ seat }) => seat === winner)?.cards;
  const other = shown.find(({ seat }) => seat !== winner)?.cards;
  if (!kicker || !best || !other) return undefined;
  const index = best.findIndex((card, at) => card[0] !== other[at][0]);
  return `The kicker decides: ${rankName(best[index])} beats ${rankName(other[index])}.`;
}

/** What the moves alone don't tell: the cards that were just dealt, or how the hand ended. */
export function news(view: View<"holdem">): string {
  const { board, street, hole_cards, deal, last_deal } = view.state;
  if (view.dealEnded && last_deal) return `${outcome(last_deal, view)} ${kickerNote(last_deal) ?? ""}`;
  const named = (codes: string[]) => listed(codes.map((code) => `the ${cardName("french", code)}`));
  if (board.length > 0) return `The ${street} is ${named(street === "flop" ? board : board.slice(-1))}.`;
  const own = view.you === null ? null : hole_cards[view.you];
  return own ? `Hand ${deal}. You hold ${named(own)}.` : "";
}
