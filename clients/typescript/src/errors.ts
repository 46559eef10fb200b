import type { FieldError, Problem } from "./generated/index.js";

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
  ) {
    super(`${code}: ${detail}`);
  }

  static async of(response: Response): Promise<ParlorError> {
    // A proxy's answer is no problem document.
    const problem: Partial<Problem> | null = await response.json().catch(() => null);
    const detail = problem?.detail ?? response.statusText;
    const code = problem?.code ?? "http_error";
    return new ParlorError(response.status, code, detail, problem?.errors, retryAfterMs(response.headers));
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
