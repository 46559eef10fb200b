import { Grid } from "../grid";
import type { View } from "../module";
import "./style.css";

const COLOURS: Record<string, string> = { X: "black", O: "white" };

export function Reversi({ state, legal, last, turn, play }: View<"reversi">) {
  const cells = [...state.board].map((mark, index) => {
    const name = "abcdefgh"[index % 8] + (Math.floor(index / 8) + 1);
    return {
      name,
      label: `${name}, ${COLOURS[mark] ?? "empty"}`,
      marks: { legal: legal.includes(name), last: last?.move === name },
      content: COLOURS[mark] && <span class={`disc ${COLOURS[mark]}`} />,
    };
  });
  return (
    <>
      <Grid kind="reversi" dotted cells={cells} onPick={(name) => legal.includes(name) && play(name)} />
      <p class="caption" role="status">
        <span class="disc black" /> Black {state.discs[0]} <span class="disc white" /> White {state.discs[1]}
        {state.passed && turn !== null && (
          <span class="badge">{turn === 0 ? "White" : "Black"} had to pass</span>
        )}
      </p>
    </>
  );
}
