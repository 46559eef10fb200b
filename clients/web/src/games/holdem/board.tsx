import type { HoldemDeal } from "parlor-client";
import { useState } from "preact/hooks";
import { words } from "../../words/plain";
import { Cards } from "../cards";
import type { View } from "../module";
import "./style.css";

function outcome({ deal, winner, pot, categories }: HoldemDeal, names: string[]): string {
  if (winner === null) return `Hand ${deal}: the pot of ${pot} is split`;
  return `Hand ${deal}: ${names[winner]} wins ${pot} ${categories ? `with ${words(categories[winner])}` : "by a fold"}`;
}

function Betting({ state, legal, play }: View<"holdem">) {
  const { min = 0, max = 0 } = state.raise_to ?? {};
  const [amount, setAmount] = useState(min);
  const labels: Record<string, string> = { fold: "Fold", check: "Check", call: `Call ${state.to_call}` };
  return (
    <div class="buttons controls">
      {legal
        .filter((move) => labels[move])
        .map((move) => (
          <button key={move} type="button" data-move={move} onClick={() => play(move)}>
            {labels[move]}
          </button>
        ))}
      {min < max && (
        <input
          type="range"
          aria-label="Amount"
          min={min}
          max={max}
          value={amount}
          onInput={(event) => setAmount(event.currentTarget.valueAsNumber)}
        />
      )}
      {state.raise_to && (
        <button type="button" class="main" data-move="raise" onClick={() => play(`raise-to ${amount}`)}>
          {state.bets.some(Boolean) ? "Raise to" : "Bet"} {amount}
        </button>
      )}
    </div>
  );
}

export function Holdem(view: View<"holdem">) {
  const { state, names, you, toMove, legal } = view;
  const { moveOn } = view;
  const showdown = view.dealEnded ? state.last_deal : null;
  const { board, hole_cards, stacks } = showdown ?? state;
  const seat = (index: number) => (
    <div class={!showdown && toMove.includes(index) ? "seat on-turn" : "seat"}>
      <Cards deck="french" codes={hole_cards[index]} hidden={2} />
      <p>
        <b>{names[index]}</b> {!showdown && state.button === index && <span class="marker">Button</span>}
        <br />
        {stacks[index]} chips
        {showdown
          ? `, ${words(showdown.categories?.[index] ?? "")}`
          : state.bets[index] > 0 && <span class="marker chips">Bet {state.bets[index]}</span>}
      </p>
    </div>
  );
  return (
    <>
      <div class="felt">
        {seat(1 - (you ?? 0))}
        <div class="middle">
          <Cards deck="french" codes={board} />
          <p role="status">
            {showdown ? outcome(showdown, names) : `Hand ${state.deal}, ${state.street}. Pot ${state.pot}`}
          </p>
        </div>
        {seat(you ?? 0)}
      </div>
      {moveOn && (
        <div class="buttons controls">
          <button type="button" class="main" onClick={moveOn}>
            Next hand
          </button>
        </div>
      )}
      {!showdown && legal.length > 0 && <Betting key={view.last?.version} {...view} />}
      {!showdown && state.last_deal && <p class="caption quiet">{outcome(state.last_deal, names)}.</p>}
    </>
  );
}
