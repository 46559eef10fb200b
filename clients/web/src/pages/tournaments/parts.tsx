// What the parts of a tournament's page share.

import type { Tournament } from "parlor-client";
import type { ComponentChildren } from "preact";
import { shared } from "../../server/shared";
import type { Named } from "../../words/players";

export interface Props {
  tournament: Tournament;
  /** Changes after each of the viewer's actions, which calls `refresh`. */
  version: number;
  refresh: () => void;
}

/** The class that marks the viewer's own line. */
export const ownClass = (...players: Named[]) =>
  players.some(({ username }) => username === shared.me?.username) ? "own" : undefined;

/** For what may be wider than the screen. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
