import type { HoldemDeal } from "parlor-client";
import { capital } from "../../words/plain";
import { Plate } from "../card-table";
import { Cards, type Mark } from "../cards";
import type { View } from "../module";
import { describe, handName } from "./words";

interface Props {
  view: View<"holdem">;
  seat: number;
  /** The hand that has just ended, if that is on show. */
  ended: HoldemDeal | null;
  /** This seat's move that is on its way. */
  pending?: string;
  markOf: (code: string) => Mark | undefined;
}

/** Seats go clockwise round an oval, from the viewer's at the bottom. Both axes run from -1 to 1. */
function placeOf(seat: number, near: number, seats: number): Record<string, string> {
  const angle = (2 * Math.PI * (seat - near)) / seats;
  return { "--x": (-Math.sin(angle)).toFixed(3), "--y": Math.cos(angle).toFixed(3) };
}

function tagsOf({ view: { state, last }, seat, ended }: Props): string[] {
  const hasJustMoved = last?.seat === seat && last.deal === (ended ?? state).deal;
  return [...(hasJustMoved ? [capital(describe(last))] : []), ...(ended?.winner === seat ? ["Winner"] : [])];
}

/** A player, and what lies in front of it. */
export function Seat(props: Props) {
  const { view, seat, ended, pending, markOf } = props;
  const { state } = view;
  const { deal, hole_cards, stacks } = ended ?? state;
  const shown = ended?.shown.find((hand) => hand.seat === seat);
  const bet = ended ? 0 : state.bets[seat];
  return (
    <div class="place" style={placeOf(seat, view.you ?? 0, stacks.length)}>
      <div class="player">
        <Cards key={deal} deck="french" codes={hole_cards[seat]} hidden={2} markOf={markOf} />
        <Plate view={view} seat={seat} tags={tagsOf(props)}>
          {stacks[seat]}
          <span class="unseen"> chips</span>
        </Plate>
      </div>
      <div class="in-front">
        {!ended && state.button === seat && (
          <span class="dealer" role="img" aria-label="has the button">
            D
          </span>
        )}
        {bet > 0 && (
          <span key={bet} class="chips">
            <span class="unseen">has bet </span>
            {bet}
          </span>
        )}
        {pending && <span class="sending">{capital(pending.replace("raise-to", "bet"))}…</span>}
        {shown && <b class="hand-name">{capital(handName(shown))}</b>}
      </div>
    </div>
  );
}
