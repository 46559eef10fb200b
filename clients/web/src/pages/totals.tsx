import type { State } from "parlor-client";
import { moduleOf } from "../games";
import { Entry, Panel, Rows } from "../ui/lists";
import { capital } from "../words/plain";
import { seatLabel } from "../words/players";

/** The chips or scores by seat, which are all that is saved of a card game. Undefined for a board game. */
export const totalsOf = (state: State) => moduleOf(state.kind)?.deals?.totals(state);

/** A saved card game, which has no cards to lay on a table. */
export function Totals({ state, names, isOver }: { state: State; names: string[]; isOver?: boolean }) {
  const totals = totalsOf(state);
  if (!totals) return null;
  const deal = (moduleOf(state.kind)?.deals?.name ?? "deal").toLowerCase();
  const when = isOver ? "at the end of the game" : `from before ${deal} ${totals.deal}`;
  return (
    <Panel title={capital(totals.unit)}>
      <p class="quiet">
        The save keeps the {totals.unit} {when}, but no cards or moves.
        {!isOver && " Play goes on with a new shuffle."}
      </p>
      <Rows
        items={[...totals.amounts.entries()]}
        empty=""
        row={([seat, amount]) => (
          <Entry
            key={seat}
            title={names[seat]}
            detail={`${seatLabel(seat)}${totals.out?.[seat] ? ", out" : ""}`}
          >
            {`${amount}`}
          </Entry>
        )}
      />
    </Panel>
  );
}
