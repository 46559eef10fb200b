import type { RaiseRange } from "parlor-client";
import { useId, useState } from "preact/hooks";
import type { View } from "../module";
import { allIn, faultOf, presets } from "./amounts";

type Props = Pick<View<"holdem">, "state" | "legal" | "play"> & { seat: number };

/** The presets, the field and the slider only set the amount. One button bets it. */
function Raise({ state, seat, play, range }: Props & { range: RaiseRange }) {
  const [text, setText] = useState(`${range.min}`);
  const faultId = useId();
  const everything = allIn(state, seat);
  const fault = faultOf(text, range, everything);
  const amount = fault ? undefined : Number(text);
  const verb = state.bets.some(Boolean) ? "Raise to" : "Bet";
  const submit = (event: Event) => {
    event.preventDefault();
    if (amount !== undefined) play(`raise-to ${amount}`);
  };
  return (
    <form onSubmit={submit}>
      {range.min < range.max && (
        <>
          <div class="sizes">
            {presets(state, seat, range).map((preset) => (
              <button
                key={preset.label}
                type="button"
                aria-pressed={preset.amount === amount}
                onClick={() => setText(`${preset.amount}`)}
              >
                {preset.label}
              </button>
            ))}
            <input
              aria-label="Amount"
              aria-invalid={!!fault}
              aria-describedby={faultId}
              inputMode="numeric"
              autocomplete="off"
              value={text}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </div>
          <p id={faultId} class="bad-amount" role="alert">
            {fault}
          </p>
          <input
            type="range"
            aria-label="Slide to an amount"
            min={range.min}
            max={range.max}
            value={Number(text) || range.min}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </>
      )}
      <button type="submit" class="main" data-move="raise" disabled={!!fault}>
        {amount === everything ? "All-in" : verb} {amount}
      </button>
    </form>
  );
}

export function Betting(props: Props) {
  const { state, seat, legal, play } = props;
  const call = `Call ${state.to_call}${state.to_call === state.stacks[seat] ? ", all-in" : ""}`;
  return (
    <div class="betting">
      {Object.entries({ fold: "Fold", check: "Check", call })
        .filter(([move]) => legal.includes(move))
        .map(([move, label]) => (
          <button key={move} type="button" data-move={move} onClick={() => play(move)}>
            {label}
          </button>
        ))}
      {state.raise_to && <Raise {...props} range={state.raise_to} />}
    </div>
  );
}
