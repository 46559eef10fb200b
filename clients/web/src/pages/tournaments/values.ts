// Between a tournament's terms and the texts in its form.

import type { NewTournament, Tournament, TournamentChanges, TournamentFormat } from "parlor-client";
import type { Values } from "../../ui/fields";
import { shortClock } from "../../words/terms";
import { CLOCKS, clockOf } from "../terms/clocks";
import { setupOf, setupValues } from "../terms/setup";

/** Stands for a clock that the form does not offer, which a program may have set. */
export const OWN_CLOCK = "own";

const numberOf = (text?: string) => (text ? Number(text) : null);

/** As a field for a date and a time holds it: in the browser's time zone. */
function localTime(moment: string): string {
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function clockValue({ clock }: Tournament): string {
  return clock ? (CLOCKS.find(([text]) => text === shortClock(clock))?.[0] ?? OWN_CLOCK) : "";
}

export function valuesOf(tournament: Tournament): Values {
  const { name, kind, format, visibility, starts_at, max_players } = tournament;
  return {
    ...setupValues(tournament.setup),
    name,
    kind,
    format,
    visibility,
    clock: clockValue(tournament),
    rated: tournament.rated ? "yes" : "",
    rounds: format === "swiss" ? `${tournament.rounds}` : undefined,
    games_per_pair: `${tournament.games_per_pair}`,
    round_break_s: `${tournament.round_break_s}`,
    no_show_s: `${tournament.no_show_s}`,
    starts_at: starts_at ? localTime(starts_at) : "",
    // The default differs by format, so it must not stay behind when that changes.
    max_players: max_players === mostPlayers(format) ? "" : `${max_players}`,
  };
}

export const mostPlayers = (format?: string) => (format === "round_robin" ? 64 : 1000);

export function termsOf(fields: Values): NewTournament {
  return {
    name: fields.name ?? "",
    format: fields.format as TournamentFormat,
    setup: setupOf(fields.kind ?? "", fields),
    clock: fields.clock === OWN_CLOCK ? undefined : (clockOf(fields.clock) ?? null),
    rated: !!fields.rated,
    rounds: numberOf(fields.rounds),
    games_per_pair: numberOf(fields.games_per_pair) ?? 1,
    round_break_s: numberOf(fields.round_break_s) ?? 0,
    no_show_s: numberOf(fields.no_show_s),
    starts_at: fields.starts_at ? new Date(fields.starts_at).toISOString() : null,
    visibility: fields.visibility === "private" ? "private" : "public",
    max_players: numberOf(fields.max_players) ?? mostPlayers(fields.format),
  };
}

/** Only what the user has changed, since the form can't show every setup that a program can ask for. */
export function changesOf(before: Values, fields: Values): TournamentChanges {
  const old: Record<string, unknown> = termsOf(before);
  const isNew = ([name, value]: [string, unknown]) => JSON.stringify(value) !== JSON.stringify(old[name]);
  return Object.fromEntries(Object.entries(termsOf(fields)).filter(isNew));
}
