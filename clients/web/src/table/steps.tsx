import { useLayoutEffect } from "preact/hooks";
import "./steps.css";

interface Props {
  /** How many moves have been made. */
  plies: number;
  /** The position on show, or undefined for the latest. */
  ply?: number;
  onPly: (ply?: number) => void;
  /** Skips the moves that are still to be shown one by one. */
  onLatest?: () => void;
  isFarBehind?: boolean;
}

const STEPS = [
  { label: "First", key: "Home", icon: "M6 5v14M18 5l-8 7 8 7", by: Number.NEGATIVE_INFINITY },
  { label: "Back", key: "ArrowLeft", icon: "M16 5l-8 7 8 7", by: -1 },
  { label: "Next", key: "ArrowRight", icon: "M8 5l8 7-8 7", by: 1 },
  { label: "Latest", key: "End", icon: "M18 5v14M6 5l8 7-8 7", by: Number.POSITIVE_INFINITY },
];

/** Buttons that step through a game. Their keys work wherever a board or a field has no use for them. */
export function Steps({ plies, ply, onPly, onLatest, isFarBehind }: Props) {
  const step = (by: number) => {
    const wanted = Math.max((ply ?? plies) + by, 0);
    onPly(wanted >= plies ? undefined : wanted);
    if (by === Number.POSITIVE_INFINITY) onLatest?.();
  };
  // A key that is pressed just after a move must step from that move.
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const by = STEPS.find(({ key }) => key === event.key)?.by;
      const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
      if (!by || isTaken || (event.target as Element).closest("input, select")) return;
      event.preventDefault();
      step(by);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return (
    <div class="steps">
      {STEPS.map(({ label, key, icon, by }) => (
        <button
          key={key}
          type="button"
          class={key === "End" && (ply !== undefined || isFarBehind) ? "main" : ""}
          aria-label={label}
          aria-keyshortcuts={key}
          title={label}
          onClick={() => step(by)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={icon} />
          </svg>
        </button>
      ))}
    </div>
  );
}
