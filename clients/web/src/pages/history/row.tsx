import type { GameResult, Outcome } from "parlor-client";
import { link } from "../../routes";
import { shared } from "../../server/shared";
import { Entry } from "../../ui/lists";
import { Names } from "../../ui/name";
import { dayAndTime } from "../../words/dates";
import { kindName } from "../../words/kinds";
import { ordinal, signed } from "../../words/plain";
import { showsPlaces, verdict } from "../../words/results";

export const OUTCOMES: Record<Outcome, string> = { win: "Won", draw: "Drawn", loss: "Lost" };

/** A finished game from the side of the player with this name. */
export function ResultRow({ result, name }: { result: GameResult; name: string }) {
  const player = result.players.find(({ username }) => username === name);
  if (!player) return null;
  const { seat, outcome, place, rating_before: before, rating_after: after } = player;
  const others = [...result.players.keys()].filter((other) => other !== seat);
  const mark = (
    <span class="outcome-mark" data-outcome={outcome}>
      {showsPlaces(result) ? ordinal(place) : OUTCOMES[outcome]}
    </span>
  );
  const detail = (
    <span class="result-detail">
      <span>{verdict(result, name === shared.me?.username ? seat : null)}</span>{" "}
      <time dateTime={result.finished_at}>{dayAndTime(result.finished_at)}</time>
    </span>
  );
  return (
    <Entry
      href={link(`games/${result.game_id}`)}
      lead={mark}
      title={
        <>
          {kindName(result.kind)} with <Names game={result} seats={others} />
        </>
      }
      detail={detail}
    >
      {before !== null && after !== null && (
        <>
          <b class={after < before ? "rating-down" : "rating-up"}>{signed(after - before)}</b>{" "}
          <div class="quiet">{after}</div>
        </>
      )}
    </Entry>
  );
}
