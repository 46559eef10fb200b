import type { ReviewedPlayer } from "parlor-client";
import { Mark } from "./mark";

const COUNTS = [
  ["inaccuracy", "inaccuracies"],
  ["mistake", "mistakes"],
  ["blunder", "blunders"],
] as const;

export function Accuracy({ players, names }: { players: ReviewedPlayer[]; names: string[] }) {
  return (
    <table class="accuracy">
      <thead class="quiet">
        <tr>
          <th>Player</th>
          <th>Accuracy</th>
          {COUNTS.map(([judgement]) => (
            <th key={judgement}>
              <Mark judgement={judgement} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.seat}>
            <th scope="row">{names[player.seat]}</th>
            <td>{player.accuracy === null ? "–" : `${Math.round(player.accuracy)}%`}</td>
            {COUNTS.map(([, count]) => (
              <td key={count}>{player[count]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
