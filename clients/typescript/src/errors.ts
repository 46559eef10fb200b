import type { FieldError, Problem, Sanction } from "./generated/index.js";

/** The server refused a request. Act on `code`, and show `detail`. */
export class ParlorError extends Error {
  override readonly name = "ParlorError";

  constructor(
    readonly status: number,
    readonly code: string,
    readonly detail: string,
    /** What is wrong with each field of an `invalid_request`. */
    readonly errors: FieldError[] = [],
    /** How long the server asked to be left alone, if it did. */
    readonly retryAfterMs?: number,
    /** Why and until when, if the code is `muted` or `banned`. */
    readonly sanction?: Sanction,
  ) {
    super(`${code}: ${detail}`);
  }

  static async of(response: Response): Promise<ParlorError> {
    // A proxy's answer is no problem document.
    const problem: Partial<Problem> | null = await response.json().catch(() => null);
    const detail = problem?.detail ?? response.statusText;
    const code = problem?.code ?? "http_error";
    const pauseMs = retryAfterMs(response.headers);
    return new ParlorError(response.status, code, detail, problem?.errors, pauseMs, problem?.sanction);
  }
}

export function retryAfterMs(headers: Headers): number | undefined {
  const seconds = Number(headers.get("Retry-After"));
  return seconds > 0 ? 1000 * seconds : undefined;
}

/** Whether the server would refuse the same request again. */
export function isFinal(error: unknown): boolean {
  if (!(error instanceof ParlorError)) return false;
  return error.code === "game_fault" || (error.status < 500 && ![408, 429].includes(error.status));
}
