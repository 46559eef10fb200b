import type { Review } from "parlor-client";
import { judged, standing } from "../words/reviews";
import "./graph.css";

interface Props {
  review: Review;
  names: string[];
  ply: number;
  onPly: (ply: number) => void;
}

/** The sideways keys, Home and End step through the game anywhere on the page. */
const KEYS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };
const RADII = { inaccuracy: 3, mistake: 4, blunder: 5 };

/** The chance of winning after each move. Seat 0 wins at the top. */
export function Graph({ review: { moves, plies }, names, ply, onPly }: Props) {
  const x = (at: number) => (100 * at) / plies;
  const y = (chance: number) => 100 * (1 - chance);
  // The start has no chance of its own, so the line begins level.
  const chances = [moves[0]?.chance ?? 0.5, ...moves.map(({ chance }) => chance)];
  const points = chances.map((chance, at) => `${x(at)},${y(chance)}`).join(" ");

  const go = (to: number) => onPly(Math.min(Math.max(to, 0), plies));
  const click = ({ currentTarget, clientX }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).children[0].getBoundingClientRect();
    go(Math.round((plies * (clientX - left)) / width));
  };
  const press = (event: KeyboardEvent) => {
    const by = KEYS[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(ply + by);
  };
  const move = moves[ply - 1];
  const unjudged = ply === 0 ? "The start" : "Not reviewed yet";
  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label="Chance of winning, by move"
      aria-valuemin={0}
      aria-valuemax={plies}
      aria-valuenow={ply}
      aria-valuetext={move ? `${move.notation} ${judged(move)}. ${standing(move, names)}` : unjudged}
      onClick={click}
      onKeyDown={press}
    >
      <svg aria-hidden="true">
        <line class="even" x2="100%" y1="50%" y2="50%" />
        {/* Only the line is stretched, so that the dots stay round. */}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,50 ${points} ${x(moves.length)},50`} />
          <polyline points={points} />
        </svg>
        <line class="cursor" x1={`${x(ply)}%`} x2={`${x(ply)}%`} y2="100%" />
        {moves.map(
          ({ ply: at, chance, judgement }) =>
            judgement && (
              <circle
                key={at}
                data-judgement={judgement}
                cx={`${x(at)}%`}
                cy={`${y(chance)}%`}
                r={RADII[judgement]}
              />
            ),
        )}
      </svg>
      <span aria-hidden="true">{names[0]} wins</span>
      <span aria-hidden="true">{names[1]} wins</span>
    </div>
  );
}
