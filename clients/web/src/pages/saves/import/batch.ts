import { useEffect, useRef, useState } from "preact/hooks";
import { enter } from "../../../server/session";
import { shared } from "../../../server/shared";
import { tell } from "../../../ui/notices";
import { tally } from "../../../words/imports";
import { count } from "../../../words/plain";
import { type Outcome, type Source, send } from "./send";
import type { Query } from "./settings";

/** All that one press of the button imports. */
export interface Batch {
  user?: string;
  sources: Source[];
  /** Of the sources that are done, in their order. */
  outcomes: Outcome[];
}

export const isRunning = ({ sources, outcomes }: Batch): boolean => outcomes.length < sources.length;

export function summary({ outcomes }: Batch): string {
  const reports = outcomes.flatMap(({ report }) => report ?? []);
  const failures = outcomes.filter(({ failure }) => failure);
  const files = failures.filter(({ source }) => typeof source !== "string").length;
  const failed = [files > 0 && count(files, "file"), failures.length > files && "the pasted text"];
  if (reports.length === 0) return "Nothing was imported.";
  return tally(reports) + (failures.length > 0 ? ` Failed: ${failed.filter(Boolean).join(" and ")}.` : "");
}

const askFirst = (event: Event): void => event.preventDefault();

type Run = (sources: Source[], query: Query, onOutcome: (outcome: Outcome) => void) => Promise<void>;

/** Imports one source at a time, since the server takes no more of a user. A change of `cause` ends the report. */
export function useBatch(cause: unknown): [Batch | undefined, Run] {
  const [shown, show] = useState<Batch>();
  const isGone = useRef(false);
  useEffect(() => show((old) => (old && isRunning(old) ? old : undefined)), [cause]);
  useEffect(
    () => () => {
      isGone.current = true;
    },
    [],
  );
  const run: Run = async (sources, query, onOutcome) => {
    await enter();
    let batch: Batch = { user: shared.me?.id, sources, outcomes: [] };
    addEventListener("beforeunload", askFirst);
    try {
      for (const source of sources) {
        // The rest must not go to whoever has logged in meanwhile.
        if (shared.me?.id !== batch.user) break;
        show(batch);
        const outcome = await send(source, query);
        batch = { ...batch, outcomes: [...batch.outcomes, outcome] };
        onOutcome(outcome);
      }
      if (isGone.current) tell(summary(batch));
    } finally {
      removeEventListener("beforeunload", askFirst);
      const done = batch.outcomes.map(({ source }) => source);
      show(done.length > 0 ? { ...batch, sources: done } : undefined);
    }
  };
  return [shown?.user === shared.me?.id ? shown : undefined, run];
}
