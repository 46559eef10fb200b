import type { HoldemDeal, Move, ShownHand } from "parlor-client";
import { capital, words } from "../../words/plain";
import { listed } from "../../words/players";
import { does } from "../card-table";
import { cardName, rankName } from "../cards";
import type { View } from "../module";

type Viewer = Pick<View<"holdem">, "you" | "names">;
type Pot = HoldemDeal["pots"][number];

/** From "flop: raises to 30 for 20", this keeps "raises to 30". */
export const describe = ({ notation }: Move): string => notation.replace(/^\w+: | for \d+/g, "");

/** From "flop: raises to 30 for 20", this keeps "Flop". */
export const streetOf = ({ notation }: Move): string => capital(notation.match(/^(\w+): /)?.[1] ?? "");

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

/** Short enough for a seat at a full table. */
export const categoryName = ({ category }: ShownHand): string =>
  category === "three_of_a_kind" || category === "four_of_a_kind"
    ? `${category === "three_of_a_kind" ? 3 : 4} of a kind`
    : words(category);

export const potName = (index: number): string => (index === 0 ? "Main pot" : `Side pot ${index}`);

/** Undefined if nobody else was left to play for that pot. */
export function winningHand({ shown }: HoldemDeal, { seats, winners }: Pot): ShownHand | undefined {
  return seats.length > 1 ? shown.find(({ seat }) => seat === winners[0]) : undefined;
}

function award(deal: HoldemDeal, pot: Pot, viewer: Viewer): string {
  const { winners, amount } = pot;
  const hand = winningHand(deal, pot);
  const unopposed = deal.stacks.length === 2 ? "after a fold" : "uncontested";
  const how = hand ? `with ${handName(hand)}` : unopposed;
  if (winners.length === 1) return `${does(viewer, winners[0], "win")} ${amount} ${how}.`;
  if (deal.stacks.length === 2) return `The pot of ${amount} is split.`;
  const others = winners.filter((seat) => seat !== viewer.you).map((seat) => viewer.names[seat]);
  return `${listed(others.length < winners.length ? ["You", ...others] : others)} split ${amount} ${how}.`;
}

export const potStory = (deal: HoldemDeal, index: number, viewer: Viewer): string =>
  `${potName(index)}: ${award(deal, deal.pots[index], viewer)}`;

/** How a hand went, in a sentence for each pot. */
export function outcome(deal: HoldemDeal, viewer: Viewer): string {
  if (deal.pots.length === 1) return award(deal, deal.pots[0], viewer);
  return deal.pots.map((_, index) => potStory(deal, index, viewer)).join(" ");
}

/** The hand before, in two lines or so. */
export function recap(deal: HoldemDeal, viewer: Viewer): string {
  if (deal.pots.length === 1)
    return `Hand ${deal.deal}: ${outcome(deal, viewer)}${deal.kicker ? " A kicker decided." : ""}`;
  const gains = deal.net.flatMap((net, seat) => (net > 0 ? `${does(viewer, seat, "gain")} ${net}` : []));
  return `Hand ${deal.deal}: ${gains.join(", ") || "all get their chips back"}.`;
}

/** The ranks of five cards, as a text that sorts as they do within one category. */
const strength = ({ cards }: ShownHand): string =>
  cards.map((card) => "23456789TJQKA".indexOf(card[0]).toString(13)).join("");

/** Which side cards decided the main pot, if any did. */
export function kickerNote(deal: HoldemDeal): string | undefined {
  const best = deal.kicker ? winningHand(deal, deal.pots[0]) : undefined;
  if (!best) return undefined;
  const [next] = deal.shown
    .filter((hand) => hand.category === best.category && strength(hand) < strength(best))
    .sort((one, other) => (strength(one) < strength(other) ? 1 : -1));
  if (!next) return undefined;
  const index = best.cards.findIndex((card, at) => card[0] !== next.cards[at][0]);
  return `The kicker decides: ${rankName(best.cards[index])} beats ${rankName(next.cards[index])}.`;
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
