import type { UltiDeal } from "parlor-client";
import { count, signed } from "../../words/plain";
import { Plate } from "../card-table";
import { Cards } from "../cards";
import type { View } from "../module";
import { sideOf } from "./trick";

interface Props {
  view: View<"ulti">;
  seat: number;
  ended: UltiDeal | null;
}

const isBidding = ({ view, ended }: Props): boolean =>
  !ended && ["discard", "bid", "auction"].includes(view.state.phase);

function tagsOf(props: Props): string[] {
  const { view, seat, ended } = props;
  const { contract, marriages, kontras, trump } = ended ?? view.state;
  const married = marriages.filter((one) => one.seat === seat).map(({ value }) => value);
  // Without trumps a kontra binds only its caller, so it is shown here and not with the contract.
  const own = trump ? [] : kontras.filter((one) => one.seat === seat);
  return [
    ...(contract?.declarer === seat ? [isBidding(props) ? "Highest bid" : "Declarer"] : []),
    ...(married.length > 0 ? [`Marriage ${married.join("+")}`] : []),
    ...own.map(({ multiplier }) => `Kontra ×${multiplier}`),
  ];
}

/** A player, with its cards unless they are the viewer's. */
export function Seat(props: Props) {
  const { view, seat, ended } = props;
  const { state, you } = view;
  return (
    <div class={`player ${sideOf(seat, you ?? 0)}`}>
      <Plate view={view} seat={seat} tags={tagsOf(props)}>
        <span class={isBidding(props) ? "" : "unseen"}>Score </span>
        <b>{signed(state.scores[seat])}</b>
        {!isBidding(props) && ` · ${count((ended ?? state).tricks_won[seat], "trick")}`}
      </Plate>
      {seat !== you && !ended && (
        <Cards deck="hungarian" codes={state.hands[seat]} hidden={state.hand_sizes[seat]} />
      )}
    </div>
  );
}
