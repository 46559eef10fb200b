import { useState } from "preact/hooks";
import { CardTable, positionOf, useUnshownMoves } from "../card-table";
import type { View } from "../module";
import { BidBuilder } from "./bid";
import { Choices } from "./choices";
import { Hand } from "./hand";
import { Middle } from "./middle";
import { Recap } from "./recap";
import { Seat } from "./seat";
import { Settlement } from "./settlement";
import "./style.css";
import { Terms } from "./terms";
import { news } from "./words";

/** The cards of a hand that a move gives away. A typed move may be in any case. */
function givenAway(move: string | undefined, hand: string[]): string[] {
  const words = move?.toLowerCase().split(" ") ?? [];
  return hand.filter((card) => words.includes(card.toLowerCase()));
}

/** The two cards chosen for the talon. They belong to one position, and a third replaces the first. */
function useDiscard(position: string): [cards: string[], toggle: (card: string) => void] {
  const [chosen, setChosen] = useState({ position, cards: [] as string[] });
  const cards = chosen.position === position ? chosen.cards : [];
  const toggled = (card: string) =>
    cards.includes(card) ? cards.filter((other) => other !== card) : [...cards.slice(-1), card];
  return [cards, (card) => setChosen({ position, cards: toggled(card) })];
}

export function Ulti(view: View<"ulti">) {
  const { state, setup, names, you, legal, play, moveOn } = view;
  const ended = view.dealEnded ? state.last_deal : null;
  const position = positionOf(view);
  const hand = you === null ? [] : (state.hands[you] ?? []);
  const leaving = givenAway(useUnshownMoves(view)[0], hand);
  const [discard, toggleDiscard] = useDiscard(position);
  const discards = legal.length > 0 && state.phase === "discard";
  const bids = discards || (legal.length > 0 && state.phase === "bid");
  // The discard is sent only with the bid, so it can be changed until then.
  const bid = (name: string) => play(...(discards ? [`discard ${discard.join(" ")}`] : []), `bid ${name}`);
  return (
    <CardTable news={news(view)}>
      <div class={`felt${ended ? " settled" : ""}${bids ? " covered" : ""}`}>
        <Terms of={ended ?? state} deals={setup?.deals} />
        {state.scores.map((_, seat) => (
          <Seat key={seat} view={view} seat={seat} ended={ended} />
        ))}
        {!bids && <Middle view={view} ended={ended} leaving={leaving} />}
        {!ended && you !== null && (
          <Hand
            cards={hand.filter((card) => !leaving.includes(card))}
            canPick={(card) => discards || legal.includes(`play ${card}`)}
            chosen={discards ? discard : undefined}
            onPick={discards ? toggleDiscard : (card) => play(`play ${card}`)}
          />
        )}
        {!ended && !bids && <Choices key={position} {...view} />}
        {bids && (
          <BidBuilder
            key={position}
            rules={setup?.rules}
            above={state.contract?.name}
            missing={discards && discard.length < 2 ? "Choose two cards to lay down." : undefined}
            onBid={bid}
          />
        )}
        {ended && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
          <section class="sheet" aria-label="Settlement" tabIndex={0}>
            <Settlement deal={ended} you={you} names={names} />
          </section>
        )}
      </div>
      <div class="foot">
        {!ended && state.last_deal && <Recap deal={state.last_deal} you={you} names={names} />}
        {moveOn && (
          <button type="button" class="main" onClick={moveOn}>
            Next deal
          </button>
        )}
      </div>
    </CardTable>
  );
}
