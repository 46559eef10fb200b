import type { ImportNote, ImportReport } from "parlor-client";
import { useEffect, useRef, useState } from "preact/hooks";
import { Entry, Rows } from "../../../ui/lists";
import { explainRemark, tally } from "../../../words/imports";
import { type Batch, isRunning, summary } from "./batch";
import { nameOf, type Outcome } from "./send";

/** A file of the wrong kind has thousands, which are all alike. */
const FIRST_REMARKS = 5;
const MORE_REMARKS = 100;

/** Rejections or notes. */
function Remarks({ title, remarks, hasLines }: { title: string; remarks: ImportNote[]; hasLines: boolean }) {
  const [most, setMost] = useState(FIRST_REMARKS);
  if (remarks.length === 0) return null;
  const rest = remarks.length - most;
  const row = ({ index, line, detail }: ImportNote) => {
    const place = hasLines ? `Game ${index}, line ${line}` : `Game ${index}`;
    return <Entry key={`${place} ${detail}`} title={place} detail={explainRemark(detail)} />;
  };
  return (
    <>
      <h4>{title}</h4>
      <Rows items={remarks.slice(0, most)} empty="" row={row} />
      {rest > 0 && (
        <button type="button" onClick={() => setMost(most + MORE_REMARKS)}>
          {rest > MORE_REMARKS ? `Show ${MORE_REMARKS} more of ${rest}` : `Show ${rest} more`}
        </button>
      )}
    </>
  );
}

function Details({ report, isFile }: { report: ImportReport; isFile: boolean }) {
  const { imported, rejected, notes, charset } = report;
  // A binary file has neither an encoding nor lines.
  const isText = charset !== null;
  return (
    <>
      <p class="quiet">{tally([report])}</p>
      {isFile && isText && <p class="quiet">Read as {charset}.</p>}
      {isFile && imported.length > 0 && rejected.length > 0 && (
        <p class="quiet">If you import this file again, its good games are saved twice.</p>
      )}
      <Remarks title="Left out" remarks={rejected} hasLines={isText} />
      <Remarks title="Imported with a note" remarks={notes} hasLines={isText} />
    </>
  );
}

function SourceReport({ source, report, failure }: Outcome) {
  return (
    <article class="source-report" aria-label={nameOf(source)}>
      <h3>{nameOf(source)}</h3>
      {report && <Details report={report} isFile={typeof source !== "string"} />}
      {failure && <p class="fault">{failure}</p>}
    </article>
  );
}

export function Report({ batch }: { batch: Batch }) {
  const { sources, outcomes } = batch;
  const done = outcomes.length;
  const status = useRef<HTMLParagraphElement>(null);
  // The button may be the last thing on screen.
  useEffect(() => {
    if (done === 0) status.current?.scrollIntoView({ block: "nearest" });
  }, [done]);
  return (
    <>
      <p ref={status} class="callout" role="status">
        {isRunning(batch)
          ? `Importing ${done + 1} of ${sources.length}: ${nameOf(sources[done])}`
          : summary(batch)}
      </p>
      {isRunning(batch) && (
        <progress aria-label="Done so far" max={sources.length} value={done || undefined} />
      )}
      {outcomes.map((outcome, place) => (
        <SourceReport key={place} {...outcome} />
      ))}
    </>
  );
}
