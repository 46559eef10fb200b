import { ends, fileOf, rankOf } from "./position";

/** In squares: how far from the first one's centre it starts, and the length of its head. */
const [GAP, HEAD] = [0.25, 0.4];

/** Points out a move, over a board that is seen from Black's side if it `isTurned`. */
export function Arrow({ move, isTurned }: { move: string; isTurned: boolean }) {
  const [[x, y], [toX, toY]] = ends(move).map((square) =>
    [fileOf(square) + 0.5, 7.5 - rankOf(square)].map((at) => (isTurned ? 8 - at : at)),
  );
  const length = Math.hypot(toX - x, toY - y);
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return (
    <svg class="arrow" viewBox="0 0 8 8" role="img" aria-label={`Better move: ${ends(move).join(" to ")}`}>
      <path
        d={`M${GAP} -.09H${length - HEAD}V-.27L${length} 0L${length - HEAD} .27V.09H${GAP}z`}
        transform={`translate(${x} ${y}) rotate(${degrees})`}
      />
    </svg>
  );
}
