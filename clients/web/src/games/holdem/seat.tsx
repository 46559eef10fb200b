import type { HoldemDeal } from "parlor-client";
import { capital } from "../../words/plain";
import { Plate } from "../card-table";
import { Cards, type Mark } from "../cards";
import type { View } from "../module";
import { Chips } from "./chips";
import { placeOf } from "./places";
import { categoryName, describe, handName } from "./words";

interface Props {
  view: View<"holdem">;
  seat: number;
  /** The hand that has just ended, if that is on show. */
  ended: HoldemDeal | null;
  /** This seat's move that is on its way. */
  pending?: string;
  markOf: (code: string) => Mark | undefined;
}

type Standing = "out" | "folded" | "won" | "in";

function standingOf({ view: { state }, seat, ended }: Props): Standing {
  if (!ended) return state.out[seat] ? "out" : state.folded[seat] ? "folded" : "in";
  if (ended.pots.some(({ winners }) => winners.includes(seat))) return "won";
  // `state` is in the next hand, where whoever has just lost its chips is out already.
  return !ended.folded[seat] ? "in" : state.out[seat] ? "out" : "folded";
}

/** The one note under a seat's name. */
function tagOf(props: Props, standing: Standing): string | undefined {
  const { view, seat, ended, pending } = props;
  const { state, last } = view;
  const isHeadsUp = state.stacks.length === 2;
  const shown = ended?.shown.find((hand) => hand.seat === seat);
  if (pending) return `${pending.replace("raise-to", "bet")}…`;
  if (shown) return isHeadsUp ? handName(shown) : categoryName(shown);
  if (standing !== "in") return standing === "won" ? "winner" : standing;
  if (ended) return undefined;
  if (state.all_in[seat]) return "all-in";
  if (last?.seat !== seat || last.deal !== state.deal) return undefined;
  return isHeadsUp ? describe(last) : describe(last).split(" ")[0];
}

/** Its bet, or once the hand is over what it has won or lost. */
function InFront({ view: { state }, seat, ended }: Props) {
  const amount = ended ? ended.net[seat] : state.bets[seat];
  if (amount === 0) return null;
  return (
    <span key={amount} class={`in-front ${!ended ? "bet" : amount > 0 ? "gain" : "loss"}`}>
      {ended ? amount > 0 ? "+" : "−" : <span class="unseen">has bet </span>}
      <Chips amount={Math.abs(amount)} seats={state.stacks.length} />
    </span>
  );
}

/** A player, and what lies in front of it. */
export function Seat(props: Props) {
  const { view, seat, ended, markOf } = props;
  const { deal, button, hole_cards, stacks } = ended ?? view.state;
  const { x, y, side } = placeOf(seat, view.you ?? 0, stacks.length);
  const standing = standingOf(props);
  const tag = tagOf(props, standing);
  const isInHand = standing === "in" || standing === "won";
  return (
    <div
      class={`player ${side} ${x > 0 ? "east" : "west"}`}
      style={{ "--x": x, "--y": y }}
      data-standing={standing}
    >
      <Plate view={view} seat={seat} tags={tag ? [capital(tag)] : []}>
        <Chips amount={stacks[seat]} seats={stacks.length} />
        <span class="unseen"> chips</span>
      </Plate>
      {(isInHand || hole_cards[seat]) && (
        <Cards
          key={deal}
          deck="french"
          codes={hole_cards[seat]}
          hidden={2}
          markOf={isInHand ? markOf : () => "spare"}
        />
      )}
      {button === seat && (
        <span class="dealer" role="img" aria-label="has the button">
          D
        </span>
      )}
      <InFront {...props} />
    </div>
  );
}
