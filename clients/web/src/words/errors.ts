import { ParlorError } from "parlor-client";

/** Why something failed, in a player's words. */
export function explain(error: unknown): string {
  return error instanceof ParlorError ? error.detail : "The server can't be reached.";
}
