import { Grid, pendingMove } from "../grid";
import type { View } from "../module";
import "./style.css";

const COLOURS: Record<string, string | undefined> = { X: "black", O: "white" };

export function Reversi(view: View<"reversi">) {
  const { state, legal, last, better, turn, you, play } = view;
  const sent = pendingMove(view);
  const cells = [...state.board].map((mark, index) => {
    const name = "abcdefgh"[index % 8] + (Math.floor(index / 8) + 1);
    // Which discs it turns is for the server to say.
    const pending = name === sent && !COLOURS[mark];
    const colour = COLOURS[pending ? "XO"[you ?? 0] : mark];
    const isLast = last?.move === name;
    const isBetter = better === name;
    const note = pending ? ", being sent" : isLast ? ", last move" : isBetter ? ", better move" : "";
    return {
      name,
      label: `${name}, ${colour ?? "empty"}${note}`,
      marks: { legal: legal.includes(name), last: isLast, better: isBetter, pending },
      content: colour && <span class={`disc ${colour}`} />,
    };
  });
  const pick = (name: string) => legal.includes(name) && play(name);
  return (
    <>
      <Grid kind="reversi" label="Reversi board" dotted coordinates="frame" cells={cells} onPick={pick} />
      <p class="score" role="status">
        <span>
          <span class="disc black" /> Black <b>{state.discs[0]}</b>
        </span>{" "}
        {state.passed && turn !== null && (
          <span class="status">{turn === 0 ? "White" : "Black"} had to pass</span>
        )}{" "}
        <span>
          <span class="disc white" /> White <b>{state.discs[1]}</b>
        </span>
      </p>
    </>
  );
}
