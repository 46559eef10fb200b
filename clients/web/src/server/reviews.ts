import * as api from "parlor-client";
import { useState } from "preact/hooks";
import { moduleOf } from "../games";
import { useHeld } from "./held";
import { ONCE, useLive } from "./live";
import { client } from "./session";

/** A game or a saved game. */
export interface Subject {
  id: string;
  setup: api.Setup;
  isSaved?: boolean;
}

export interface Reviewing {
  subject: Subject;
  /** Null if nobody has asked for it. */
  review: api.Review | null;
  /** Why it can no longer be read. */
  refusal?: string;
  ask: () => Promise<void>;
}

function noneYet(error: unknown): null {
  if (error instanceof api.ParlorError && error.code === "not_found") return null;
  throw error;
}

/** Follows a review until it is done. Undefined unless the server has one, or would make one. */
export function useReview(given?: Subject): Reviewing | undefined {
  const subject = given && moduleOf(given.setup.kind)?.reviews ? given : undefined;
  const [review, setReview] = useState<api.Review | null>();
  const held = useHeld([subject?.id, review?.status]);
  const read = async (signal: AbortSignal) => {
    if (!subject || review?.status === "done") return;
    const get = subject.isSaved ? api.getSavedReview : api.getReview;
    const request = { client, signal, path: { id: subject.id }, query: { wait: held.wait(signal) } };
    const found = await (review ? get(request) : get(request).catch(noneYet));
    // The answer to `ask` may have overtaken this one.
    if (!signal.aborted) setReview((known) => found ?? known ?? null);
  };
  const { refusal } = useLive(read, review?.status === "running" ? held.pause : ONCE, [held.version]);
  if (!subject || review === undefined) return undefined;
  const post = subject.isSaved ? api.reviewSavedGame : api.reviewGame;
  const ask = async () => setReview(await post({ client, path: { id: subject.id } }));
  return { subject, review, refusal, ask };
}

/** The move that should have been played at a ply, if the one that was played is judged. */
export function betterAt(reviewing: Reviewing | undefined, ply: number): string | undefined {
  const move = reviewing?.review?.moves[ply - 1];
  return move?.judgement ? move.best : undefined;
}
