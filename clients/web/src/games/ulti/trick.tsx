import type { PlayedCard } from "parlor-client";
import { Card, type Mark } from "../cards";

/** Where a seat is on screen. Turns go to the right. */
export const sideOf = (seat: number, near: number): string =>
  ["near", "right", "left"][(seat - near + 3) % 3];

/**
 * Who took a full trick. This is the board's only rule: the state doesn't say, and after a deal's
 * last trick the turn doesn't tell either.
 */
export function takerOf(plays: PlayedCard[], trump: string | null): number {
  const ranks = trump ? "789UOKTA" : "789TUOKA";
  const suits = [plays[0].card[1], trump];
  const power = ({ card }: PlayedCard) => suits.lastIndexOf(card[1]) * ranks.length + ranks.indexOf(card[0]);
  return plays.reduce((best, play) => (power(play) > power(best) ? play : best)).seat;
}

interface Props {
  plays: PlayedCard[];
  near: number;
  names: string[];
  markOf: (seat: number) => Mark | undefined;
}

/** Each card lies on its player's side. */
export function Trick({ plays, near, names, markOf }: Props) {
  return (
    <ol class="trick" aria-label="Trick">
      {plays.map(({ seat, card }) => (
        <li key={card} class={sideOf(seat, near)}>
          <span class="unseen">{names[seat]}:</span>
          <Card deck="hungarian" code={card} mark={markOf(seat)} />
        </li>
      ))}
    </ol>
  );
}
