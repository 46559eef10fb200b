import type { HoldemDeal } from "parlor-client";
import { listed } from "../../words/players";
import type { View } from "../module";
import { Chips } from "./chips";
import { categoryName, kickerNote, outcome, potName, potStory, winningHand } from "./words";

/** While a hand is played, the pots into which all-ins have divided the chips. */
export function SidePots({ state: { pots, stacks }, names }: View<"holdem">) {
  if (pots.length < 2) return null;
  return (
    <ul class="side-pots" aria-label="Pots">
      {pots.map(({ amount, seats }, index) => {
        const rivals = `for ${listed(seats.map((seat) => names[seat]))}`;
        return (
          <li key={index} title={`${potName(index)}, ${rivals}`}>
            <span class={pots.length > 4 ? "unseen" : ""}>{index === 0 ? "Main" : "Side"} </span>
            <b>
              <Chips amount={amount} seats={stacks.length} />
            </b>
            <span class="unseen">, {rivals}</span>
          </li>
        );
      })}
    </ul>
  );
}

interface EndingProps {
  view: View<"holdem">;
  ended: HoldemDeal;
  /** The pot whose winning cards are marked. */
  chosen: number;
  onChoose: (pot: number) => void;
}

function Awards({ view, ended, chosen, onChoose }: EndingProps) {
  return (
    <div class="awards">
      {ended.pots.map((pot, index) => {
        const hand = winningHand(ended, pot);
        const winners = pot.winners.map((seat) => (seat === view.you ? "You" : view.names[seat]));
        const story = potStory(ended, index, view);
        return (
          <button
            key={index}
            type="button"
            title={story}
            aria-pressed={index === chosen}
            onClick={() => onChoose(index)}
          >
            <span>{index === 0 ? "Main" : `Side ${index}`}</span>{" "}
            <b>
              <Chips amount={pot.amount} seats={ended.stacks.length} />
            </b>{" "}
            <span class="one-line">{winners.join(", ")}</span>{" "}
            <span class="with">{hand ? categoryName(hand) : "uncontested"}</span>
          </button>
        );
      })}
    </div>
  );
}

/** Who won a hand: in a sentence, or with several pots in a line for each. */
export function Ending(props: EndingProps) {
  const { view, ended } = props;
  const hasSidePots = ended.pots.length > 1;
  return (
    <div class={hasSidePots ? "ending by-pot" : "ending"}>
      {hasSidePots ? (
        <Awards {...props} />
      ) : (
        <p>
          <b>{outcome(ended, view)}</b> {kickerNote(ended)}
        </p>
      )}
      {view.moveOn && (
        <button type="button" class="main" onClick={view.moveOn}>
          Next hand
        </button>
      )}
    </div>
  );
}
