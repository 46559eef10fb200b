import type { HoldemDeal } from "parlor-client";
import { useState } from "preact/hooks";
import { capital } from "../../words/plain";
import { CardTable, positionOf, useUnshownMoves } from "../card-table";
import { Cards, type Mark } from "../cards";
import type { View } from "../module";
import { Betting } from "./betting";
import { Chips } from "./chips";
import { Ending, SidePots } from "./pots";
import { Seat } from "./seat";
import "./desk.css";
import "./seat.css";
import "./style.css";
import { news, recap } from "./words";

/** At a showdown, the five cards of each winner of one pot stand out. */
function marker(ended: HoldemDeal | null, pot: number): (code: string) => Mark | undefined {
  const best = ended?.shown.filter(({ seat }) => ended.pots[pot].winners.includes(seat)) ?? [];
  if (best.length === 0) return () => undefined;
  return (code) => (best.some(({ cards }) => cards.includes(code)) ? "counts" : "spare");
}

/** The pot that the viewer has picked at this hand's showdown, and else the main pot. */
function useChosenPot(deal: number): [pot: number, choose: (pot: number) => void] {
  const [chosen, setChosen] = useState({ deal, pot: 0 });
  return [chosen.deal === deal ? chosen.pot : 0, (pot) => setChosen({ deal, pot })];
}

/** They stand in the corners that the oval leaves free. */
function Captions({ view: { state, setup }, ended }: { view: View<"holdem">; ended: HoldemDeal | null }) {
  const chips = (amount: number) => <Chips amount={amount} seats={state.stacks.length} />;
  return (
    <div class="captions">
      <p>
        <b>
          Hand {(ended ?? state).deal}
          {setup?.deals && `/${setup.deals}`}
        </b>{" "}
        <span>{ended ? ended.shown.length > 0 && "Showdown" : capital(state.street)}</span>
      </p>
      {setup?.blinds && (
        <p>
          <span>
            Blinds {chips(setup.blinds[0])}/{chips(setup.blinds[1])}
          </span>{" "}
          {!!setup.ante && <span>Ante {chips(setup.ante)}</span>}
        </p>
      )}
    </div>
  );
}

export function Holdem(view: View<"holdem">) {
  const { state, you, legal } = view;
  const ended = view.dealEnded ? state.last_deal : null;
  const { deal, board, pot, stacks } = ended ?? state;
  const [pending] = useUnshownMoves(view);
  const [chosen, choose] = useChosenPot(deal);
  const markOf = marker(ended, chosen);
  const isHeadsUp = stacks.length === 2;
  const isBetting = !ended && you !== null && legal.length > 0;
  const before = <div class="recap">{!ended && state.last_deal && recap(state.last_deal, view)}</div>;
  return (
    <CardTable news={news(view)}>
      <div class={isHeadsUp ? "felt" : "felt ring"}>
        <Captions view={view} ended={ended} />
        <div class="middle">
          <b class="pot">
            Pot <Chips amount={pot} seats={stacks.length} />
          </b>
          <div class="community">
            <Cards key={deal} deck="french" codes={board} markOf={markOf} />
          </div>
          {!ended && <SidePots {...view} />}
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
      <div class={you === null && isHeadsUp ? "desk watching" : "desk"}>
        {ended && <Ending view={view} ended={ended} chosen={chosen} onChoose={choose} />}
        {isBetting && (
          <Betting key={positionOf(view)} state={state} seat={you} legal={legal} play={view.play} />
        )}
        {/* A ring of seats leaves no line of its own for the hand before. */}
        {!isHeadsUp && !ended && !isBetting && before}
      </div>
      {isHeadsUp && before}
    </CardTable>
  );
}
