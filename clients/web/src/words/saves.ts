import type { SavedGame } from "parlor-client";
import { day, fileDate } from "./dates";
import { kindName } from "./kinds";
import { seatLabel, seatNames, versus } from "./players";
import { rolesOf } from "./seats";
import { sideName } from "./terms";

/** The server's own name for a save counts plies, which players don't. */
export const saveName = ({ name }: SavedGame) => name.replace(/, at ply \d+$/, "");

/** By seat. A file may name nobody. */
export function playersOf({ players, imported }: SavedGame): string[] {
  if (imported) return players.map((name, seat) => name ?? seatLabel(seat));
  return seatNames({ players: players.map((username) => ({ username })) });
}

/** Likewise, but a seat that has no name goes by its side, such as "Black". */
export function playersOrSides(save: SavedGame): string[] {
  if (!save.imported) return playersOf(save);
  return rolesOf(save.setup).map((role, seat) => save.players[seat] ?? sideName(role, seat));
}

export const saveResult = ({ result }: SavedGame) => result?.replaceAll("1/2", "½").replace("-", "–");

/** The tags of a file that say something. */
export function knownTags({ tags }: SavedGame): Record<string, string> {
  return Object.fromEntries(Object.entries(tags).filter(([, value]) => /[^\s?.*-]/.test(value)));
}

/** What tells one save from the next: when, where and by whom it was played. */
export function saveDetails(save: SavedGame): string {
  const { Date: date, Event: event, Round: round } = knownTags(save);
  const all = [
    fileDate(date) ?? `${save.imported ? "Imported" : "Saved"} ${day(save.created_at)}`,
    save.imported ? event : versus(playersOf(save)),
    round && `round ${round}`,
    kindName(save.kind),
  ];
  return all.filter(Boolean).join(" · ");
}
