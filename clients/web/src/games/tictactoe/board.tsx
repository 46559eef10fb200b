import { Grid } from "../grid";
import type { View } from "../module";
import "./style.css";

const SHAPES: Record<string, string> = { X: "M25 25l50 50M75 25L25 75", O: "M50 23a27 27 0 1 0 .01 0z" };

export function Tictactoe({ state, legal, last, play }: View<"tictactoe">) {
  const cells = [...state.board].map((mark, index) => {
    const name = `${index + 1}`;
    return {
      name,
      label: `Cell ${name}, ${SHAPES[mark] ? mark : "empty"}`,
      marks: {
        legal: legal.includes(name),
        last: last?.move === name,
        won: state.winning_line?.includes(index + 1),
      },
      content: SHAPES[mark] && (
        <svg viewBox="0 0 100 100" class={mark} aria-hidden="true">
          <path d={SHAPES[mark]} />
        </svg>
      ),
    };
  });
  return <Grid kind="tictactoe" cells={cells} onPick={(name) => legal.includes(name) && play(name)} />;
}
