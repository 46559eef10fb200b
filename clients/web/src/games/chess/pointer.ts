// Clicks and drags, by mouse or by touch. The browser's own clicks won't do: a press that slips over
// a square's edge makes none on either square.

import { useRef, useState } from "preact/hooks";
import type { Moves } from "./moves";

/** A pointer that has moved less than this is clicking. A finger is less steady than a mouse. */
const slack = ({ pointerType }: PointerEvent) => (pointerType === "touch" ? 10 : 5);

const cellOf = (target: EventTarget | null) =>
  (target as Element | null)?.closest<HTMLElement>("[data-cell]") ?? undefined;
const squareAt = ({ clientX, clientY }: PointerEvent) =>
  cellOf(document.elementFromPoint(clientX, clientY))?.dataset.cell;

interface Press {
  down: PointerEvent;
  cell: HTMLElement;
  square: string;
  /** Whether the press selected its piece, which is all that its click should do. */
  hasSelected: boolean;
  hasMoved: boolean;
}

/** `onDrop` is told of a drag just before it makes a move. `handlers` go on a box around the squares. */
export function usePointer(moves: Moves, onDrop: (from: string, to: string) => void) {
  const press = useRef<Press>(null);
  /** The press that the browser's next click would repeat. */
  const handled = useRef<PointerEvent>(null);
  const [drag, setDrag] = useState<{ from: string; over?: string }>();
  const current = ({ pointerId }: PointerEvent) =>
    press.current?.down.pointerId === pointerId ? press.current : undefined;
  const end = () => {
    press.current = null;
    setDrag(undefined);
  };

  const onPointerDown = (down: PointerEvent) => {
    const cell = cellOf(down.target);
    const square = cell?.dataset.cell;
    handled.current = square ? down : null;
    if (!square || down.button !== 0 || !down.isPrimary) return;
    // One's own piece can be a target too. Only the release tells whether it is meant as one.
    const hasSelected = moves.canSelect(square) && square !== moves.selected && !moves.targets.has(square);
    press.current = { down, cell, square, hasSelected, hasMoved: false };
    moves.touch(square);
    if (hasSelected) moves.select(square);
    if (down.isTrusted) cell.setPointerCapture(down.pointerId);
  };

  const onPointerMove = (event: PointerEvent) => {
    const held = current(event);
    if (!held) return;
    const { down, cell, square } = held;
    if (!held.hasMoved) {
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < slack(down)) return;
      held.hasMoved = true;
      if (moves.canSelect(square)) moves.select(square);
    }
    const { left, top, width, height } = cell.getBoundingClientRect();
    const [right, lower] = [event.clientX - left - width / 2, event.clientY - top - height / 2];
    cell.style.setProperty("--dragged-by", `${right}px ${lower}px`);
    const over = squareAt(event);
    if (!drag || drag.over !== over) setDrag({ from: square, over });
  };

  const onPointerUp = (up: PointerEvent) => {
    const held = current(up);
    if (!held) return;
    end();
    const target = held.hasMoved ? squareAt(up) : held.square;
    if (target === held.square) {
      const wasPutBack = held.hasMoved && moves.canSelect(target);
      if (!held.hasSelected && !wasPutBack) moves.pick(target);
    } else if (moves.selected === held.square) {
      if (target && moves.targets.has(target)) onDrop(held.square, target);
      moves.moveTo(target ?? "");
    }
  };

  const handlers = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: (event: PointerEvent) => current(event) && end(),
    // The clicks that get through are the keyboard's, or a screen reader's.
    onClickCapture: (event: MouseEvent) => {
      if (handled.current) event.stopPropagation();
      handled.current = null;
    },
    onKeyDownCapture: () => {
      handled.current = null;
    },
    // Its second half would leave the piece that has just moved selected, ready to move by accident.
    onDblClick: () => moves.select(undefined),
    onContextMenu: (event: MouseEvent) => {
      if (moves.selected || moves.premove || moves.promoting) event.preventDefault();
      // A finger that rests on a piece asks for the menu too.
      if (handled.current?.pointerType === "touch") return;
      end();
      moves.cancel();
    },
  };
  return { drag: drag?.from === moves.selected ? drag : undefined, handlers };
}
