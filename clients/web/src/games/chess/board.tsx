import { useLayoutEffect, useRef } from "preact/hooks";
import { Grid } from "../grid";
import type { View } from "../module";
import { Arrow } from "./arrow";
import { type Moves, useMoves } from "./moves";
import { usePointer } from "./pointer";
import { after, ends, fileOf } from "./position";
import { Promotion } from "./promotion";
import { useSlides } from "./slides";
import { squares } from "./squares";
import "./style.css";

/** A screen reader may not notice that the label of the square it is on has changed. */
function news({ selected, premove, targets }: Moves): string {
  if (selected) return `Selected ${selected}. Can go to: ${[...targets.keys()].join(", ") || "nowhere"}.`;
  return premove ? `Premove from ${ends(premove).join(" to ")}. Escape cancels it.` : "";
}

export function Chess(view: View<"chess">) {
  const board = useRef<HTMLDivElement>(null);
  const moves = useMoves(view);
  const { position, promoting } = moves;
  const { pieces } = promoting ? after(position, promoting) : position;
  const { drag, handlers } = usePointer(moves, useSlides(board, pieces));

  const [from, to] = ends(promoting ?? "");
  // The focus would be lost with the dialog.
  const focus = (square: string) =>
    board.current?.querySelector<HTMLElement>(`[data-cell="${square}"]`)?.focus({ preventScroll: true });
  const promote = (kind: string) => {
    focus(to);
    moves.promote(kind);
  };
  const cancel = () => {
    if (promoting) focus(from);
    moves.cancel();
  };
  useLayoutEffect(() => {
    const press = ({ key }: KeyboardEvent) => key === "Escape" && cancel();
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  return (
    <div ref={board} class="chessboard" {...handlers}>
      <Grid
        kind="chess"
        label={`Chess board, from ${view.you === 1 ? "Black" : "White"}'s side`}
        coordinates="edges"
        cells={squares(view, moves, pieces, drag)}
        onPick={moves.pick}
      />
      {view.better && <Arrow move={view.better} isTurned={view.you === 1} />}
      {promoting && (
        <Promotion
          seat={position.turn}
          column={view.you === 1 ? 7 - fileOf(to) : fileOf(to)}
          onChoose={promote}
          onCancel={cancel}
        />
      )}
      <span class="unseen" aria-live="polite">
        {news(moves)}
      </span>
    </div>
  );
}
