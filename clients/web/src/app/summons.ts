// A tournament's game begins by itself, and a player who misses it forfeits.

import type { Game } from "parlor-client";
import { useEffect, useState } from "preact/hooks";
import { go, route } from "../routes";
import { gameOf, isPlaying } from "../server/feed";
import { useVisible } from "../server/held";
import { status } from "../table/status";
import { tell } from "../ui/notices";

function leadTo({ id }: Game): void {
  const [section, shownId] = route().path.split("/");
  const shown = section === "games" ? gameOf(shownId) : undefined;
  if (shown && isPlaying(shown)) return;
  // The next game can follow at once, before the player has seen how the last one ended.
  if (shown && shown.you !== null)
    addEventListener("hashchange", () => tell(`Your last game: ${status(shown)}.`), { once: true });
  go(`games/${id}`);
}

/** Takes the user to each of these games that is a tournament's, once, unless it is playing another. */
export function useSummons(started: Game[]): void {
  const [called] = useState(new Set<string>());
  const isVisible = useVisible();
  const due = started.filter(({ id, tournament_id }) => tournament_id && !called.has(id));
  useEffect(() => {
    if (!isVisible || due.length === 0) return;
    for (const { id } of due) called.add(id);
    leadTo(due[0]);
  });
}
