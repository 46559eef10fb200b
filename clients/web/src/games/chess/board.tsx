import { useLayoutEffect, useState } from "preact/hooks";
import { Grid } from "../grid";
import type { View } from "../module";
import { Piece, pieceName } from "./pieces";
import "./style.css";

/** A pointer that has moved less than this is clicking. */
const DRAG_PIXELS = 6;

function squareAt({ clientX, clientY }: PointerEvent): HTMLElement | null | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-cell]");
}

export function Chess({ state, legal, last, you, play }: View<"chess">) {
  const [from, setFrom] = useState<string>();
  const [promotions, setPromotions] = useState<string[]>([]);
  useLayoutEffect(() => {
    setFrom(undefined);
    setPromotions([]);
  }, [state.fen]);
  const canMove = (square?: string) => !!square && legal.some((move) => move.startsWith(square));

  const pick = (square: string, origin = from) => {
    const matching = origin ? legal.filter((move) => move.startsWith(origin + square)) : [];
    if (matching.length === 1) play(matching[0]);
    setPromotions(matching.length > 1 ? matching : []);
    setFrom(canMove(square) && square !== origin ? square : undefined);
  };

  const drag = (down: PointerEvent) => {
    const square = squareAt(down);
    const [origin, piece] = [square?.dataset.cell, square?.querySelector<SVGElement>(".piece")];
    if (!piece || !canMove(origin)) return;
    const dragging = new AbortController();
    const follow = ({ clientX, clientY }: PointerEvent) => {
      const [right, lower] = [clientX - down.clientX, clientY - down.clientY];
      if (Math.hypot(right, lower) < DRAG_PIXELS) return;
      setFrom(origin);
      Object.assign(piece.style, { translate: `${right}px ${lower}px`, zIndex: "2" });
    };
    const drop = (up: PointerEvent) => {
      dragging.abort();
      Object.assign(piece.style, { translate: "", zIndex: "" });
      const target = up.type === "pointerup" && squareAt(up)?.dataset.cell;
      if (target && target !== origin) pick(target, origin);
    };
    addEventListener("pointermove", follow, dragging);
    addEventListener("pointerup", drop, dragging);
    addEventListener("pointercancel", drop, dragging);
  };

  const [placement, mover] = state.fen.split(" ");
  const inColour = (letter: string) => (mover === "w" ? letter.toUpperCase() : letter);
  const letters = placement.replaceAll("/", "").replace(/\d/g, (empty) => " ".repeat(Number(empty)));
  const [homeRank, homeFile] = you === 1 ? [8, "h"] : [1, "a"];
  const cells = [...letters].map((letter, index) => {
    const [file, rank] = ["abcdefgh"[index % 8], 8 - Math.floor(index / 8)];
    const name = file + rank;
    return {
      name,
      label: `${name}, ${letter === " " ? "empty" : pieceName(letter)}${name === from ? ", selected" : ""}`,
      marks: {
        dark: (index + rank) % 2 === 1,
        movable: canMove(name),
        selected: name === from,
        legal: !!from && canMove(from + name),
        last: last?.move.slice(0, 2) === name || last?.move.slice(2, 4) === name,
        check: state.check && letter === inColour("k"),
      },
      content: (
        <>
          {file === homeFile && <i data-rank={rank} />}
          {rank === homeRank && <i data-file={file} />}
          {letter !== " " && <Piece letter={letter} />}
        </>
      ),
    };
  });
  return (
    <div class="chessboard" onPointerDown={drag}>
      <Grid kind="chess" dotted cells={you === 1 ? cells.reverse() : cells} onPick={pick} />
      {promotions.length > 0 && (
        <fieldset class="promotion">
          <legend>Promote to</legend>
          {promotions.map((move, index) => (
            <button
              key={move}
              type="button"
              ref={(button) => void (index === 0 && button?.focus())}
              aria-label={pieceName(inColour(move[4]))}
              onClick={() => play(move)}
            >
              <Piece letter={inColour(move[4])} />
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
