import type { HoldemDeal } from "parlor-client";
import { CardTable, positionOf, useUnshownMoves } from "../card-table";
import { Cards, type Mark } from "../cards";
import type { View } from "../module";
import { Betting } from "./betting";
import { Seat } from "./seat";
import "./style.css";
import { kickerNote, news, outcome } from "./words";

/** At a showdown the winner's five cards stand out, and after a split everyone's. */
function marker(ended: HoldemDeal | null): (code: string) => Mark | undefined {
  const best = ended?.shown.filter(({ seat }) => seat === (ended.winner ?? seat)) ?? [];
  if (best.length === 0) return () => undefined;
  return (code) => (best.some(({ cards }) => cards.includes(code)) ? "counts" : "spare");
}

function Ending({ view, ended }: { view: View<"holdem">; ended: HoldemDeal }) {
  return (
    <div class="ending">
      <p>
        <b>{outcome(ended, view)}</b> {kickerNote(ended)}
      </p>
      {view.moveOn && (
        <button type="button" class="main" onClick={view.moveOn}>
          Next hand
        </button>
      )}
    </div>
  );
}

export function Holdem(view: View<"holdem">) {
  const { state, setup, you, legal } = view;
  const ended = view.dealEnded ? state.last_deal : null;
  const { deal, board, pot, stacks } = ended ?? state;
  const [pending] = useUnshownMoves(view);
  const markOf = marker(ended);
  const before = ended ? null : state.last_deal;
  return (
    <CardTable news={news(view)}>
      <div class="felt">
        <div class="middle">
          <p>
            Hand {deal}
            {setup?.deals && ` of ${setup.deals}`}
            {!ended && `, ${state.street}`} · <b class="pot">Pot {pot}</b>
          </p>
          <div class="community">
            <Cards key={deal} deck="french" codes={board} markOf={markOf} />
          </div>
        </div>
        {stacks.map((_, seat) => (
          <Seat
            key={seat}
            view={view}
            seat={seat}
            ended={ended}
            pending={seat === you ? pending : undefined}
            markOf={markOf}
          />
        ))}
      </div>
      <div class={you === null ? "desk watching" : "desk"}>
        {ended && <Ending view={view} ended={ended} />}
        {!ended && you !== null && legal.length > 0 && (
          <Betting key={positionOf(view)} state={state} seat={you} legal={legal} play={view.play} />
        )}
      </div>
      <div class="recap">
        {before &&
          `Hand ${before.deal}: ${outcome(before, view)}${before.kicker ? " A kicker decided." : ""}`}
      </div>
    </CardTable>
  );
}
