import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fileOf, kindAt, type Pieces, rankOf, SQUARES, seatOf } from "./position";

type Journey = [from: string, to: string];

const SLIDE = { duration: 180, easing: "ease-out" };

const distance = (one: string, other: string) =>
  Math.hypot(fileOf(one) - fileOf(other), rankOf(one) - rankOf(other));

/** Where each piece that is new on its square came from. It needs no move, so it serves any jump in time. */
function journeys(before: Pieces, now: Pieces): Journey[] {
  const changed = SQUARES.filter((square) => before[square] !== now[square]);
  const left = new Set(changed.filter((square) => before[square]));
  const isPromotion = (from: string, to: string) =>
    seatOf(before[from]) === seatOf(now[to]) &&
    distance(from, to) < 2 &&
    ((kindAt(before, from) === "p" && "18".includes(to[1])) ||
      (kindAt(now, to) === "p" && "18".includes(from[1])));
  const found: Journey[] = [];
  for (const to of changed.filter((square) => now[square])) {
    const nearest = [...left].sort((one, other) => distance(one, to) - distance(other, to));
    const from =
      nearest.find((one) => before[one] === now[to]) ?? nearest.find((one) => isPromotion(one, to));
    if (from && left.delete(from)) found.push([from, to]);
  }
  return found;
}

/** A dragged piece sets out from where it was let go. Only a king that castles has any way left. */
function afterDrop(all: Journey[], [lifted, dropped]: Journey): Journey[] {
  if (all.length === 0) return all;
  const end = all.find(([from]) => from === lifted)?.[1] ?? lifted;
  const others = all.filter(([from]) => from !== lifted);
  return end === dropped ? others : [...others, [dropped, end]];
}

/** Slides the pieces to their new squares. It returns a function to tell it of a move made by dragging. */
export function useSlides(board: RefObject<HTMLElement | null>, pieces: Pieces): (...drag: Journey) => void {
  const shown = useRef<{ pieces: Pieces; drag?: Journey }>({ pieces });
  useLayoutEffect(() => {
    const { pieces: before, drag } = shown.current;
    shown.current = { pieces };
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const cell = (square: string) => board.current?.querySelector(`[data-cell="${square}"]`);
    const all = journeys(before, pieces);
    for (const [from, to] of drag ? afterDrop(all, drag) : all) {
      const [start, end] = [from, to].map((square) => cell(square)?.getBoundingClientRect());
      if (!start || !end) continue;
      const translate = [`${start.x - end.x}px ${start.y - end.y}px`, "0 0"];
      const piece = cell(to)?.querySelector(".piece");
      piece?.animate({ translate, zIndex: [2, 2] }, SLIDE);
    }
  });
  return (...drag) => {
    shown.current.drag = drag;
  };
}
