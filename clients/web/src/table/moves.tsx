import type { Move } from "parlor-client";
import { useEffect, useRef } from "preact/hooks";
import { Panel } from "../ui/lists";

/** A long card game shows only its latest moves; the buttons reach the rest. */
const SHOWN = 400;

/** `ply` is the position on show, or undefined for the latest. */
export function MoveList({
  moves,
  ply,
  onPly,
}: {
  moves: Move[];
  ply?: number;
  onPly: (ply?: number) => void;
}) {
  const list = useRef<HTMLOListElement>(null);
  const current = ply ?? moves.length;
  const show = (wanted: number) => onPly(wanted >= moves.length ? undefined : Math.max(wanted, 0));
  useEffect(() => {
    const shown = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (shown) list.current?.scrollTo(0, shown.offsetTop - 60);
  }, [current]);
  const steps = { First: 0, Back: current - 1, Next: current + 1, Latest: moves.length };
  return (
    <Panel title="Moves">
      <ol class="moves" ref={list}>
        {moves.slice(-SHOWN).map((move) => (
          <li key={move.ply}>
            <button
              type="button"
              tabIndex={move.ply === Math.max(current, 1) ? 0 : -1}
              aria-current={move.ply === current}
              onClick={() => show(move.ply)}
            >
              {move.notation}
            </button>
          </li>
        ))}
      </ol>
      <p class="buttons">
        {Object.entries(steps).map(([label, wanted]) => (
          <button key={label} type="button" onClick={() => show(wanted)}>
            {label}
          </button>
        ))}
      </p>
    </Panel>
  );
}
