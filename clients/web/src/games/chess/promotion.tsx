import { useLayoutEffect, useRef } from "preact/hooks";
import { Guard } from "../../ui/guard";
import { Piece, pieceName } from "./pieces";
import { inColour } from "./position";

interface Props {
  seat: number;
  /** Of the pawn's square, from 0 on the viewer's left. */
  column: number;
  onChoose: (kind: string) => void;
  onCancel: () => void;
}

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** Covers the board, and lines the choices up from the pawn's square. */
export function Promotion({ seat, column, onChoose, onCancel }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const buttons = () => [...(dialog.current?.querySelectorAll("button") ?? [])];
  useLayoutEffect(() => buttons()[0].focus({ preventScroll: true }), []);
  const walk = (event: KeyboardEvent) => {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    buttons()[buttons().indexOf(event.target as HTMLButtonElement) + STEPS[event.key]]?.focus();
  };
  const click = (event: MouseEvent) => {
    // The queen appears under the pointer, where the rest of a slow double click would choose it.
    if (event.detail > 1) return;
    const kind = (event.target as Element).closest("button")?.value;
    if (kind) onChoose(kind);
    else onCancel();
  };
  return (
    <Guard shows={column}>
      <dialog
        open
        ref={dialog}
        class="promotion"
        aria-label="Promote the pawn"
        style={{ "--column": column + 1 }}
        onKeyDown={walk}
        onClick={click}
      >
        {[..."qnrb"].map((kind) => (
          <button key={kind} type="button" value={kind} aria-label={pieceName(inColour(kind, seat))}>
            <Piece letter={inColour(kind, seat)} />
          </button>
        ))}
        <button type="button" class="cancel" aria-label="Cancel">
          <svg viewBox="0 0 100 100" aria-hidden="true">
            <path d="M32 32l36 36M68 32L32 68" />
          </svg>
        </button>
      </dialog>
    </Guard>
  );
}
