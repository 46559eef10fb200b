import type { Judgement, ReviewedMove } from "parlor-client";

export const JUDGEMENTS: Record<Judgement, { sign: string; phrase: string }> = {
  inaccuracy: { sign: "?!", phrase: "an inaccuracy" },
  mistake: { sign: "?", phrase: "a mistake" },
  blunder: { sign: "??", phrase: "a blunder" },
};

const chanceOf = ({ chance }: ReviewedMove, seat: number) => (seat === 0 ? chance : 1 - chance);
const percent = (chance: number) => `${Math.round(100 * chance)}%`;
const outcome = (chance: number) => (chance === 0.5 ? "a draw" : chance > 0.5 ? "a win" : "a loss");

/** How the game stands after a move, for whoever is ahead. */
export function standing(move: ReviewedMove, names: string[]): string {
  const ahead = move.chance >= 0.5 ? 0 : 1;
  if (move.mate) return `${names[ahead]} can mate in ${Math.abs(move.mate)}.`;
  if (move.mate === 0) return `${names[ahead]} has mated.`;
  if (!move.exact) return `${names[ahead]}'s chance to win is ${percent(chanceOf(move, ahead))}.`;
  return `The position is ${move.chance === 0.5 ? "a draw" : `won for ${names[ahead]}`}.`;
}

/** What a judged move cost its player. A review has no chance for the position before the first move. */
export function cost(move: ReviewedMove, before?: ReviewedMove): string {
  const left = chanceOf(move, move.seat);
  const had = before ? chanceOf(before, move.seat) : 0;
  // Where estimates give way to exact scores, the chance can even rise with a bad move.
  if (had <= left) return `It left a chance to win of ${percent(left)}.`;
  if (before?.exact && move.exact) return `It turned ${outcome(had)} into ${outcome(left)}.`;
  return `The chance to win fell from ${percent(had)} to ${percent(left)}.`;
}

export function judged({ judgement, best, move }: ReviewedMove): string {
  if (judgement) return `was ${JUDGEMENTS[judgement].phrase}`;
  return best === move ? "was the best move" : "gave little away";
}
