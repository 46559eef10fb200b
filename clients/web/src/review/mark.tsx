import type { Judgement } from "parlor-client";
import { JUDGEMENTS } from "../words/reviews";
import "./mark.css";

/** A judgement's sign, as chess books print it. */
export function Mark({ judgement }: { judgement?: Judgement | null }) {
  if (!judgement) return null;
  return (
    <span class="mark" data-judgement={judgement} role="img" aria-label={judgement} title={judgement}>
      {JUDGEMENTS[judgement].sign}
    </span>
  );
}
