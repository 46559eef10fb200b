import * as api from "parlor-client";
import { client } from "../../../server/session";
import { faultOf } from "../../../words/errors";
import type { Query } from "./settings";

/** A file, or pasted text. */
export type Source = File | string;

export interface Outcome {
  source: Source;
  report?: api.ImportReport;
  /** Why it failed as a whole. */
  failure?: string;
  /** The browser can't read the file, and never will unless it is chosen again. */
  isStale?: boolean;
}

export const nameOf = (source: Source): string => (typeof source === "string" ? "Pasted text" : source.name);

const STALE = "This file can't be opened. If it has been changed or moved, choose it again.";

/** It throws only if the piece letters are refused, as they would be for every source. */
export async function send(source: Source, settings: Query): Promise<Outcome> {
  const isText = typeof source === "string";
  const bytes = isText ? source : await source.arrayBuffer().catch(() => undefined);
  if (bytes === undefined) return { source, failure: STALE, isStale: true };
  // A blob holds text as UTF-8, whatever the encoding of the files.
  const query = isText ? { ...settings, charset: "utf-8" } : settings;
  try {
    return { source, report: await api.importGames({ client, query, body: new Blob([bytes]) }) };
  } catch (error) {
    const { text, fields } = faultOf(error);
    if (fields.includes("pieces")) throw error;
    return { source, failure: text };
  }
}
