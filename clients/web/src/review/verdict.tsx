import type { ReviewedMove } from "parlor-client";
import { cost, judged, standing } from "../words/reviews";
import { Mark } from "./mark";

/** What the review says of the move that led to the position at `ply`. */
export function Verdict({ moves, ply, names }: { moves: ReviewedMove[]; ply: number; names: string[] }) {
  const move = moves[ply - 1];
  if (!move)
    return <p class="quiet">{ply === 0 ? "Choose a move, here or in the list." : "Not reviewed yet."}</p>;
  return (
    <>
      <p>
        <b>{move.notation}</b>
        <Mark judgement={move.judgement} /> {judged(move)}.
      </p>
      <p class="quiet">{move.judgement ? cost(move, moves[ply - 2]) : standing(move, names)}</p>
      {move.best !== move.move && (
        <p>
          {move.judgement ? "Better was" : "The computer prefers"} <b>{move.best_notation}</b>.
        </p>
      )}
    </>
  );
}
