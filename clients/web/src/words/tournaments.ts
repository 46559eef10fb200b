// A tournament's terms, course and results.

import type { Pairing, Tournament, TournamentFormat } from "parlor-client";
import { dayAndTime } from "./dates";
import { kindName } from "./kinds";
import { count } from "./plain";
import { duration, longClock, setupTexts, shortClock } from "./terms";

export const FORMATS: Record<TournamentFormat, string> = {
  swiss: "Swiss",
  round_robin: "Round robin",
  knockout: "Knockout",
};

/** As in "2½", or "1.67" from a larger table. */
export const pointsText = (points: number) =>
  points % 1 === 0.5 ? `${Math.floor(points) || ""}½` : `${points}`;

export function progress({ status, round, rounds }: Tournament): string {
  if (status === "running") return `Round ${round} of ${rounds}`;
  return { open: "Open", finished: "Finished", cancelled: "Cancelled" }[status];
}

/** For a row of a list. */
export function shortTerms(tournament: Tournament): string {
  const { kind, format, clock, rated, players, status, starts_at, visibility } = tournament;
  const all = [
    kindName(kind),
    FORMATS[format],
    shortClock(clock),
    rated ? "rated" : "casual",
    visibility === "private" && "private",
    count(players, "player"),
    status === "open" && starts_at && `starts ${dayAndTime(starts_at)}`,
  ];
  return all.filter(Boolean).join(" · ");
}

/** All that a player agrees to by joining. */
export function longTerms(tournament: Tournament): [label: string, text: string][] {
  const { format, rounds, games_per_pair, round_break_s, no_show_s, status, started_at } = tournament;
  const hasRounds = format === "swiss" || !!started_at;
  const start = started_at ?? (status === "open" && tournament.starts_at);
  const all: [string, string | false][] = [
    ["Game", [kindName(tournament.kind), ...setupTexts(tournament.setup)].join(" · ")],
    ["Format", FORMATS[format] + (hasRounds ? `, ${count(rounds, "round")}` : "")],
    ["Each pair", games_per_pair > 1 && `${games_per_pair} games, with the seats swapped`],
    ["Clock", longClock(tournament.clock)],
    ["Rating", tournament.rated ? "Rated" : "Casual"],
    ["First move", `Within ${duration(no_show_s)}, or the game is forfeited`],
    ["Break", round_break_s > 0 && `${duration(round_break_s)} between rounds`],
    ["Players", `${tournament.players} of at most ${tournament.max_players}`],
    ["Start", start ? dayAndTime(start) : status === "open" && "When the organiser says"],
    [
      "Watching",
      tournament.visibility === "public" ? "Anyone can watch" : "Only the players and the organiser",
    ],
  ];
  return all.filter((term): term is [string, string] => !!term[1]);
}

export const isBye = ({ players }: Pairing) => players.length === 1;

/** What sets a pairing apart from a game that was played out. */
export function remark(pairing: Pairing): string | undefined {
  if (isBye(pairing)) return "Bye";
  if (pairing.ruling) return "Ruling";
  if (pairing.forfeit) return "Forfeit";
  return pairing.points ? undefined : "Playing";
}
