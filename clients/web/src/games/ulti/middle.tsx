import type { UltiDeal } from "parlor-client";
import { Cards } from "../cards";
import type { View } from "../module";
import { Trick } from "./trick";
import { describe } from "./words";

interface Props {
  view: View<"ulti">;
  ended: UltiDeal | null;
  /** The viewer's cards that are on their way to the trick or the talon. */
  leaving: string[];
}

function Pile({ name, codes }: { name: string; codes: string[] }) {
  return (
    <figure class="pile">
      <Cards deck="hungarian" codes={codes} />
      <figcaption>{name}</figcaption>
    </figure>
  );
}

/** The talon, and what was last said about it. */
function Auction({ view: { state, last, names }, leaving }: Props) {
  const isLeaving = leaving.length > 0;
  const hasTalon = isLeaving || state.phase !== "discard";
  return (
    <div class="middle auction">
      {hasTalon && <small>Talon</small>}
      {hasTalon && (
        <Cards
          deck="hungarian"
          codes={isLeaving ? leaving : state.talon}
          hidden={2}
          markOf={() => (isLeaving ? "pending" : undefined)}
        />
      )}
      <p>{last?.deal === state.deal && `${names[last.seat]} ${describe(last, names)}`}</p>
    </div>
  );
}

/** A finished trick stays, with its winner marked, until a card is led to the next. */
function Play({ view: { state, you, names }, ended, leaving }: Props) {
  const { last_trick, last_trick_winner, talon } = ended ?? state;
  const near = you ?? 0;
  const running = ended ? [] : [...state.trick, ...leaving.map((card) => ({ seat: near, card }))];
  const isFinished = running.length === 0 && last_trick.length > 0;
  const markOf = (seat: number) => {
    if (isFinished) return seat === last_trick_winner ? "wins" : undefined;
    return seat === you && leaving.length > 0 ? "pending" : undefined;
  };
  return (
    <div class="middle">
      <div>{talon && <Pile name="Talon" codes={talon} />}</div>
      <Trick plays={isFinished ? last_trick : running} near={near} names={names} markOf={markOf} />
      {!isFinished && last_trick.length > 0 && (
        <Pile name="Last trick" codes={last_trick.map(({ card }) => card)} />
      )}
    </div>
  );
}

export function Middle(props: Props) {
  const isPlay = props.ended || ["play", "rekontra"].includes(props.view.state.phase);
  return isPlay ? <Play {...props} /> : <Auction {...props} />;
}
