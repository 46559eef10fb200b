// What a table is played for, and by which rules.

import type { Challenge, Setup, TimeControl } from "parlor-client";
import { moduleOf } from "../games";
import { defaultSetup } from "./kinds";
import { capital, count, words } from "./plain";
import { listed, seatLabel } from "./players";

function duration(seconds: number): string {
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

function longClock(clock: TimeControl | null): string {
  if (!clock?.initial_s) return capital(shortClock(clock));
  const increment = clock.increment_s ? `, plus ${duration(clock.increment_s)} a move` : "";
  return `${duration(clock.initial_s)} each${increment}`;
}

/** A seat by its side, where the game has sides. */
export const sideName = (role: string, seat: number) => (role === "player" ? seatLabel(seat) : capital(role));

function optionText(setup: Setup, name: string, value: unknown): string | false {
  const amounts = Array.isArray(value) ? value.map(String) : [];
  if (name === "kind") return false;
  if (name === "deals" && value === null) return "Until one player has no chips";
  if (value === null) return false;
  if (name === "deals")
    return count(Number(value), (moduleOf(setup.kind)?.deals?.name ?? "deal").toLowerCase());
  if (name === "fen" || name === "position") return "From a set position";
  if (name === "stacks")
    return new Set(amounts).size > 1 ? `${listed(amounts)} chips` : `${amounts[0]} chips each`;
  if (name === "blinds") return `Blinds of ${listed(amounts)}`;
  if (name === "betting") return capital(String(value).replace("_", "-"));
  if (name === "rules") return `${capital(String(value))} rules`;
  return capital(words(`${name}: ${value}`));
}

function optionTexts(setup: Setup, options: [string, unknown][]): string[] {
  return options.flatMap(([name, value]) => optionText(setup, name, value) || []);
}

export const setupTexts = (setup: Setup) => optionTexts(setup, Object.entries(setup));

/** The options that are not those of the kind's default setup. */
export function unusualOptions(setup: Setup): [string, unknown][] {
  const usual: Record<string, unknown> = defaultSetup(setup.kind) ?? {};
  return Object.entries(setup).filter(
    ([name, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(usual[name]),
  );
}

/** For a row of a list. */
export function shortTerms({ clock, rated, rating_range, resumes, setup }: Challenge): string {
  const all = [
    capital(shortClock(clock)),
    rated ? "rated" : "casual",
    rating_range !== null && `rating within ${rating_range}`,
    resumes && "from a saved game",
    ...optionTexts(setup, unusualOptions(setup)).map((text) => text.toLowerCase()),
  ];
  return all.filter(Boolean).join(" · ");
}

/** All that a player agrees to by sitting down. */
export function longTerms(challenge: Challenge): [label: string, text: string][] {
  const { clock, rated, rating_range, takebacks, abortable, visibility, setup } = challenge;
  const range = rating_range === null ? "" : `, for players within ${rating_range} of the host's rating`;
  const all: [string, string | false][] = [
    ["Clock", longClock(clock)],
    ["Rating", (rated ? "Rated" : "Casual") + range],
    ["Rules", setupTexts(setup).join(" · ")],
    ["Takebacks", takebacks > 0 && `Up to ${takebacks} each, if the other agrees`],
    ["Leaving", abortable && "Any player can call the game off"],
    ["Watching", visibility === "public" ? "Anyone can watch" : "Only the players can see the game"],
  ];
  return all.filter((term): term is [string, string] => !!term[1]);
}
