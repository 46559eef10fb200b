// How picked squares become moves, whether a pointer or the keyboard picks them.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pendingMove } from "../grid";
import type { View } from "../module";
import { after, castlingOf, ends, fileOf, type Position, readFen, seatOf } from "./position";
import { premovesFrom, usePremove } from "./premoves";

export interface Moves {
  /** With the pending move made. */
  position: Position;
  pending?: string;
  premove?: string;
  /** The pawn's move, while the player chooses what it becomes. */
  promoting?: string;
  selected?: string;
  /** Where the selected piece can go, each with its move. A king can also go to its rook, to castle. */
  targets: Map<string, string>;
  canSelect: (square: string) => boolean;
  select: (square?: string) => void;
  /** Drops the premove, unless this is its target: a double click that made it must not undo it. */
  touch: (square: string) => void;
  /** Moves the selected piece to one of its targets. */
  moveTo: (square: string) => void;
  /** Does all that a click on the square does. */
  pick: (square: string) => void;
  promote: (kind: string) => void;
  cancel: () => void;
}

/** The position as it will be if the server accepts the pending move. */
function useHopedFor(view: View<"chess">): { position: Position; pending?: string } {
  const position = readFen(view.state.fen, !!view.setup?.chess960);
  const move = pendingMove(view);
  // A typed move may be in another notation, or be nonsense. Premoves promote only to a queen.
  const possible = premovesFrom(position, ends(move)[0], position.turn);
  const isDrawable = position.turn === view.you && possible.includes(move.replace(/[rbn]$/, "q"));
  return isDrawable ? { position: after(position, move), pending: move } : { position };
}

/** The squares that stand for a move. A king castles by going to its rook, or to where it will stand. */
function targetsOf(position: Position, move: string): string[] {
  const castling = castlingOf(position, move);
  if (!castling) return [ends(move)[1]];
  const [from, to] = castling.king;
  // A square next to the king means a plain step, and one with a piece of its side selects that.
  const isPlain =
    Math.abs(fileOf(to) - fileOf(from)) < 2 || seatOf(position.pieces[to]) === seatOf(position.pieces[from]);
  return isPlain ? [castling.rook[0]] : [to, castling.rook[0]];
}

export function useMoves(view: View<"chess">): Moves {
  const { legal, play, you, isPlaying } = view;
  const { position, pending } = useHopedFor(view);
  const [premove, queue] = usePremove(view, position);
  const [chosen, select] = useState<string>();
  const [promoting, setPromoting] = useState<string>();
  const canSelect = (square: string) => isPlaying && seatOf(position.pieces[square]) === you;
  const selected = chosen && canSelect(chosen) ? chosen : undefined;

  // A selection outlasts the opponent's move, unless that takes the piece, but not a takeback.
  const plyBefore = useRef(position.ply);
  useLayoutEffect(() => {
    if (!selected || position.ply < plyBefore.current) select(undefined);
    plyBefore.current = position.ply;
    setPromoting(undefined);
  }, [position.ply, isPlaying]);

  const targets = new Map<string, string>();
  if (selected && you !== null) {
    const moves = legal.length > 0 ? legal : premovesFrom(position, selected, you);
    for (const move of moves.filter((move) => move.startsWith(selected))) {
      for (const square of targetsOf(position, move)) targets.set(square, move);
    }
  }

  const touch = (square: string) => {
    if (premove && ends(premove)[1] !== square) queue(undefined);
    setPromoting(undefined);
  };
  const moveTo = (square: string) => {
    const move = targets.get(square);
    select(undefined);
    if (!move) return;
    if (legal.length === 0) queue(move);
    else if (move.length > 4) setPromoting(move.slice(0, 4));
    else play(move);
  };
  const pick = (square: string) => {
    touch(square);
    if (targets.has(square)) moveTo(square);
    else select(square !== selected && canSelect(square) ? square : undefined);
  };
  const promote = (kind: string) => {
    setPromoting(undefined);
    if (legal.includes(promoting + kind)) play(promoting + kind);
  };
  const cancel = () => {
    select(undefined);
    queue(undefined);
    setPromoting(undefined);
  };
  const state = { position, pending, premove, promoting, selected, targets };
  return { ...state, canSelect, select, touch, moveTo, pick, promote, cancel };
}
