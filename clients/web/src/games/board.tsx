import "./board.css";
import { maxSeats } from "../words/kinds";
import { seatLabel } from "../words/players";
import { moduleOf } from ".";
import type { KnownKind, View } from "./module";

const AT_REST = {
  you: null,
  turn: null,
  toMove: [],
  legal: [],
  play: () => {},
  pending: [],
  isPlaying: false,
  dealEnded: false,
  clock: () => null,
};

/** Draws a position of any kind. Given only the state, it shows what a spectator sees. */
export function Board(given: Partial<View<KnownKind>> & Pick<View<KnownKind>, "state">) {
  const module = moduleOf(given.state.kind);
  if (!module) return <p>This page can't draw that kind of game.</p>;
  const names = Array.from({ length: maxSeats(given.state.kind) }, (_, seat) => seatLabel(seat));
  return (
    <div data-game={given.state.kind}>
      <module.Board {...AT_REST} names={names} {...given} />
    </div>
  );
}
