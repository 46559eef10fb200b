import type { Client } from "./generated/client/index.js";
import { getReview, getSavedReview, type Review, reviewGame, reviewSavedGame } from "./generated/index.js";
import { withCopyOf } from "./signals.js";
import { WAIT_S } from "./table.js";

export interface ReviewOptions {
  /** Whether the id is that of a saved game. */
  saved?: boolean;
  /** Ends the wait. The server finishes the review all the same. */
  signal?: AbortSignal;
}

export async function reviewed(
  client: Client,
  id: string,
  { saved, signal }: ReviewOptions,
): Promise<Review> {
  const [ask, read] = saved ? [reviewSavedGame, getSavedReview] : [reviewGame, getReview];
  const request = { client, path: { id } };
  let review = await withCopyOf(signal, (signal) => ask({ ...request, signal }));
  while (review.status === "running") {
    review = await withCopyOf(signal, (signal) => read({ ...request, query: { wait: WAIT_S }, signal }));
  }
  return review;
}
