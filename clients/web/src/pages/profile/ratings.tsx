import * as api from "parlor-client";
import { route } from "../../routes";
import { ONCE, useLive } from "../../server/live";
import { client } from "../../server/session";
import { chosen, type Option, Pills } from "../../ui/fields";
import { Filters } from "../../ui/filters";
import { NoRows, Panel } from "../../ui/lists";
import { day, dayAndTime } from "../../words/dates";
import { kindName } from "../../words/kinds";
import { count, signed } from "../../words/plain";
import { ratingText } from "../../words/ratings";

/** The most that one request gives. */
const CHARTED = 200;
const STEPS = [10, 25, 50, 100, 250, 500];

/** A few round ratings, from below the lowest to above the highest. */
function scale(lowest: number, highest: number): number[] {
  const step = STEPS.find((one) => highest - lowest <= 4 * one) ?? 1000;
  const [first, last] = [Math.ceil(lowest / step) - 1, Math.floor(highest / step) + 1];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** `changes` are oldest first, and each takes the same width. */
function Chart({ changes }: { changes: api.RatingChange[] }) {
  const [first, last] = [changes[0], changes[changes.length - 1]];
  const ratings = [first.rating_before, ...changes.map(({ rating }) => rating)];
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const marks = scale(lowest, highest);
  const top = marks[marks.length - 1];
  const y = (rating: number) => (100 * (top - rating)) / (top - marks[0]);
  const points = ratings.map((rating, index) => `${(100 * index) / changes.length},${y(rating)}`).join(" ");
  const games = count(changes.length, "rated game");
  const summary = `${kindName(last.kind)}: from ${ratings[0]} to ${last.rating} in ${games}. Lowest ${lowest}, highest ${highest}.`;
  return (
    <figure class="chart">
      <svg role="img" aria-label={summary}>
        {marks.map((mark) => (
          <g key={mark}>
            <line x2="100%" y1={`${y(mark)}%`} y2={`${y(mark)}%`} />
            <text x="-8" y={`${y(mark)}%`}>
              {mark}
            </text>
          </g>
        ))}
        {/* Only the line is stretched, so that the text keeps its size on a phone. */}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${points} 100,100`} />
          <polyline points={points} />
        </svg>
        <circle cx="100%" cy={`${y(last.rating)}%`} r="4" />
      </svg>
      <figcaption class="quiet">
        <span>{day(first.finished_at)}</span> <span>{day(last.finished_at)}</span>
      </figcaption>
    </figure>
  );
}

function Changes({ changes }: { changes: api.RatingChange[] }) {
  return (
    <details>
      <summary>The last {count(changes.length, "rated game")} as a table</summary>
      <table class="changes">
        <thead class="quiet">
          <tr>
            <th>Game ended</th>
            <th>Change</th>
            <th>Rating</th>
          </tr>
        </thead>
        <tbody>
          {changes.map((change) => (
            <tr>
              <td>{dayAndTime(change.finished_at)}</td>
              <td>{signed(change.rating - change.rating_before)}</td>
              <td>{ratingText(change)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function OfKind({ username, kind }: { username: string; kind: api.Kind }) {
  const read = () => api.listRatings({ client, path: { username }, query: { kind, limit: CHARTED } });
  const { value, refusal } = useLive(read, ONCE, [kind]);
  if (!value?.items.length)
    return <NoRows items={value?.items} refusal={refusal} empty="No rated game is on record." />;
  return (
    <>
      <Chart changes={value.items.toReversed()} />
      <Changes changes={value.items} />
    </>
  );
}

export function RatingHistory({ user: { username, records } }: { user: api.User }) {
  const kinds = records
    .filter(({ has_rating }) => has_rating)
    .map(({ kind }): Option => [kind, kindName(kind)]);
  if (kinds.length === 0) return null;
  return (
    <Panel title="Rating history">
      <Filters resets={[]}>
        <Pills label="Game of the chart" name="game" options={kinds} />
      </Filters>
      <OfKind username={username} kind={chosen(kinds, route().query.game)} />
    </Panel>
  );
}
