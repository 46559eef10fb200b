// What an import's report says, in a player's words.

import type { ImportReport } from "parlor-client";
import { reword } from "./errors";
import { count } from "./plain";

const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language" });

export const languageName = (code: string): string => LANGUAGE_NAMES.of(code) ?? code;

/** The server names a language by its code, and points at its parameter where the form has a field. */
function pointAtForm(text: string): string {
  return text
    .replace(/(?<=\p{L}{5} \()[a-z]{2}(?=\))/gu, languageName)
    .replace(/name (the file's|them) in `pieces`/, "choose the “Language of the moves”");
}

/** Why a game was left out, or how it was repaired. The line says where, so the count of moves can go. */
export function explainRemark(detail: string): string {
  const [, move, reason] = detail.match(/^ply \d+, "(.*?)": (.*)/s) ?? [];
  return reason ? `“${move}”: ${pointAtForm(reason)}.` : reword(pointAtForm(detail));
}

export function tally(reports: ImportReport[]): string {
  const sum = (list: "imported" | "rejected") => reports.reduce((all, one) => all + one[list].length, 0);
  const leftOut = sum("rejected") > 0 ? `, ${sum("rejected")} left out` : "";
  return `${count(sum("imported"), "game")} imported${leftOut}.`;
}
