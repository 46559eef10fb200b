// What a table is played for, and by which rules.

import type { Challenge, Setup, TimeControl } from "parlor-client";
import { moduleOf } from "../games";
import { isolated, shortened } from "./foreign";
import { defaultSetup, kindOf } from "./kinds";
import { capital, count, words } from "./plain";
import { seatLabel } from "./players";

export function duration(seconds: number): string {
  const units = { day: 86_400, hour: 3600, minute: 60 };
  const [unit, size] = Object.entries(units).find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return count(seconds / size, unit);
}

/** As players write it: "3+2" is three minutes, and two seconds for each move. */
export function shortClock(clock: TimeControl | null): string {
  if (!clock) return "no clock";
  if (!clock.initial_s) return `${duration(clock.per_move_s ?? 0)} a move`;
  return `${+(clock.initial_s / 60).toFixed(2)}+${clock.increment_s ?? 0}`;
}

export function longClock(clock: TimeControl | null): string {
  if (!clock?.initial_s) return capital(shortClock(clock));
  const increment = clock.increment_s ? `, plus ${duration(clock.increment_s)} a move` : "";
  return `${duration(clock.initial_s)} each${increment}`;
}

/** A seat by its side, where the game has sides. */
export const sideName = (role: string, seat: number) =>
  role === "player" ? seatLabel(seat) : isolated(capital(role));

/** The phrase for each field that has one. Of a game that this build does not know, the fields as they are. */
function phrases(setup: Setup): [name: string, text: string][] {
  const describe = moduleOf(setup.kind)?.describeSetup;
  const plain = ([name, value]: [string, unknown]): [string, string | false] => [
    name,
    name !== "kind" && value !== null && capital(words(`${name}: ${value}`)),
  ];
  const all = describe ? Object.entries(describe(setup as never)) : Object.entries(setup).map(plain);
  return all.filter((phrase): phrase is [string, string] => !!phrase[1]);
}

export const setupTexts = (setup: Setup) => phrases(setup).map(([, text]) => text);

/** The options that are not those of the kind's default setup. */
function unusualOptions(setup: Setup): [string, unknown][] {
  const usual: Record<string, unknown> = defaultSetup(kindOf(setup)) ?? {};
  return Object.entries(setup).filter(
    ([name, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(usual[name]),
  );
}

function unusualTexts(setup: Setup): string[] {
  const unusual = new Map(unusualOptions(setup));
  return phrases(setup).flatMap(([name, text]) => (unusual.has(name) ? [text] : []));
}

/** A custom game's options can be long, and their letter case counts. */
const inRow = (text: string, { kind }: Setup) =>
  kind === "custom" ? isolated(shortened(text, 60)) : text.toLowerCase();

/** For a row of a list. */
export function shortTerms({ clock, rated, rating_range, resumes, setup }: Challenge): string {
  const all = [
    capital(shortClock(clock)),
    rated ? "rated" : "casual",
    rating_range !== null && `rating within ${rating_range}`,
    resumes && "from a saved game",
    ...unusualTexts(setup).map((text) => inRow(text, setup)),
  ];
  return all.filter(Boolean).join(" · ");
}

/** All that a player agrees to by sitting down. */
export function longTerms(challenge: Challenge): [label: string, text: string][] {
  const { clock, rated, rating_range, takebacks, abortable, visibility, setup } = challenge;
  const range = rating_range === null ? "" : `, for players within ${rating_range} of the host's rating`;
  const unless = setup.kind === "custom" ? ", unless the game has used chance or hidden something" : "";
  const all: [string, string | false][] = [
    ["Clock", longClock(clock)],
    ["Rating", (rated ? "Rated" : "Casual") + range],
    ["Rules", setupTexts(setup).join(" · ")],
    ["Takebacks", takebacks > 0 && `Up to ${takebacks} each, if the other agrees${unless}`],
    ["Leaving", abortable && "Any player can call the game off"],
    ["Watching", visibility === "public" ? "Anyone can watch" : "Only the players can see the game"],
  ];
  return all.filter((term): term is [string, string] => !!term[1]);
}
