import { Grid, pendingMove } from "../grid";
import type { View } from "../module";
import "./style.css";

const SHAPES: Record<string, string> = { X: "M27 27l46 46M73 27L27 73", O: "M50 24a26 26 0 1 0 .01 0z" };
const PLACES = [
  ["top left", "top", "top right"],
  ["left", "centre", "right"],
  ["bottom left", "bottom", "bottom right"],
].flat();

export const placeOf = (cell: string) => PLACES[Number(cell) - 1];

export function Tictactoe(view: View<"tictactoe">) {
  const { state, legal, last, better, you, play } = view;
  const sent = pendingMove(view);
  const cells = [...state.board].map((standing, index) => {
    const name = `${index + 1}`;
    const pending = name === sent && !SHAPES[standing];
    const mark = pending ? "XO"[you ?? 0] : standing;
    const won = state.winning_line?.includes(index + 1);
    const isBetter = better === name;
    const drawn = isBetter ? "XO"[last?.seat ?? 0] : mark;
    const note = pending ? ", being sent" : won ? ", in the winning line" : isBetter ? ", better move" : "";
    return {
      name,
      label: `Cell ${name}, ${placeOf(name)}, ${SHAPES[mark] ? mark : "empty"}${note}`,
      marks: { legal: legal.includes(name), last: last?.move === name, better: isBetter, won, pending },
      content: SHAPES[drawn] && (
        <svg viewBox="0 0 100 100" class={drawn} aria-hidden="true">
          <path d={SHAPES[drawn]} />
        </svg>
      ),
    };
  });
  const pick = (name: string) => legal.includes(name) && play(name);
  return <Grid kind="tictactoe" label="Tic-tac-toe board" coordinates="cells" cells={cells} onPick={pick} />;
}
