import type { KindRecord } from "parlor-client";
import { kindName } from "../../words/kinds";
import { count } from "../../words/plain";
import { isProvisional, PROVISIONAL, ratingText } from "../../words/ratings";

function Tally(record: KindRecord) {
  const { kind, has_rating, wins, draws, losses, points } = record;
  return (
    <li class="panel">
      <h2>{kindName(kind)}</h2>
      <b>{has_rating ? ratingText(record) : "Unrated"}</b>
      <div class="quiet">{count(points, "point")}</div>
      <div class="quiet">{`${wins} won, ${draws} drawn, ${losses} lost`}</div>
    </li>
  );
}

export function Records({ records }: { records: KindRecord[] }) {
  if (records.length === 0) return <p class="quiet">No game against people has counted yet.</p>;
  return (
    <>
      <ul class="records" aria-label="Records">
        {records.map((record) => (
          <Tally key={record.kind} {...record} />
        ))}
      </ul>
      {records.some(isProvisional) && <p class="quiet records-note">{PROVISIONAL}</p>}
    </>
  );
}
