import { isFinal } from "parlor-client";
import { type Notice, shared, update } from "../server/shared";
import { explain } from "../words/errors";

const SHOWN_MS = 8000;

function show(notice: Notice): void {
  update({ notice });
  setTimeout(() => shared.notice === notice && update({ notice: undefined }), SHOWN_MS);
}

/** Says something for a few seconds, or until another page is opened. */
export const tell = (text: string) => show({ text });

export const tellError = (error: unknown) => show({ text: explain(error), isOutage: !isFinal(error) });

/** Does what the user asked for, and shows why if it fails. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  update({ notice: undefined });
  try {
    await work();
  } catch (error) {
    tellError(error);
  }
}
