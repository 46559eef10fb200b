import { Suit } from "../cards";
import type { View } from "../module";
import { buttonLines } from "./words";

/** A button for each move that is neither a card nor a bid. */
export function Choices({ state, names, legal, play }: View<"ulti">) {
  const moves = legal.filter((move) => !/^(play|discard|bid) /.test(move));
  return (
    <div class="choices">
      {moves.map((move) => {
        const [first, second] = buttonLines(move, state.phase, names);
        return (
          <button key={move} type="button" data-move={move} onClick={() => play(move)}>
            <b>
              {move.startsWith("trump ") && <Suit deck="hungarian" suit={move.slice(-1)} />} {first}
            </b>{" "}
            {second && <span class="one-line">{second}</span>}
          </button>
        );
      })}
      {moves.length === 0 && legal.length > 0 && (
        <p>{state.trick.length === 0 ? "Lead a card" : "Play a card"}</p>
      )}
    </div>
  );
}
