// What the card games' boards share.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./card-table.css";
import type { KnownKind, View } from "./module";

type AnyView = Omit<View<KnownKind>, "state" | "setup">;

/** A key for controls, so that nothing typed or chosen is carried into another position. */
export const positionOf = ({ last, dealEnded }: AnyView): string => `${last?.version} ${dealEnded}`;

/** The viewer's moves that the position doesn't show yet, even if the server has answered them. */
export function useUnshownMoves(view: AnyView): string[] {
  const { pending, legal, you, toMove } = view;
  const position = positionOf(view);
  const sent = useRef({ position, moves: pending });
  const isSettled = legal.length > 0 || you === null || !toMove.includes(you);
  if (pending.length > 0 || isSettled || sent.current.position !== position)
    sent.current = { position, moves: pending };
  return sent.current.moves;
}

interface TableProps {
  /** What a screen reader is told besides the moves, such as who won. */
  news: string;
  children: ComponentChildren;
}

/**
 * A box whose height never changes with play. When the focused control goes away, the box takes the
 * focus: Enter does nothing there, and Tab leads to the next position's controls.
 */
export function CardTable({ news, children }: TableProps) {
  const box = useRef<HTMLElement>(null);
  // This is read before the render removes or disables it.
  const focused = box.current?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    if (focused && (!focused.isConnected || focused.matches(":disabled")))
      box.current?.focus({ preventScroll: true });
  });
  return (
    <section ref={box} class="card-table" aria-label="Table" tabIndex={-1}>
      <div>{children}</div>
      <span class="unseen" role="status">
        {news}
      </span>
    </section>
  );
}

interface PlateProps {
  view: AnyView;
  seat: number;
  /** Short notes, which sit on its edge. */
  tags?: string[];
  /** What stands beside the clock. */
  children: ComponentChildren;
}

/** A seat's name and clock, lit while it is on turn. */
export function Plate({ view, seat, tags = [], children }: PlateProps) {
  const isOnTurn = !view.dealEnded && view.toMove.includes(seat);
  // A name that is too long loses its middle, since its end tells one bot or guest from the next.
  const [start, end] = view.names[seat].split(/( [A-Z]|\d{1,2})$/);
  return (
    <div class={isOnTurn ? "plate on-turn" : "plate"} data-seat={seat}>
      <b title={view.names[seat]}>
        <span class="one-line">{start}</span>
        {end}
      </b>
      {isOnTurn && <span class="unseen">on turn</span>}
      <span class="holding">{children}</span>
      {view.clock(seat)}
      <span class="tags">
        {tags.map((tag) => (
          <span key={tag}>{tag}</span>
        ))}
      </span>
    </div>
  );
}

/** A player as the subject of a sentence, with its verb: "You win", or "north wins". */
export function does({ you, names }: Pick<AnyView, "you" | "names">, seat: number, verb: string): string {
  return seat === you ? `You ${verb}` : `${names[seat]} ${verb}s`;
}
