import type { PlayedCard } from "parlor-client";
import { Card, type Mark } from "../cards";

/** Where a seat is on screen. Turns go to the right. */
export const sideOf = (seat: number, near: number): string =>
  ["near", "right", "left"][(seat - near + 3) % 3];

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
