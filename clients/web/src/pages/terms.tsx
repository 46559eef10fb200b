import type { Challenge, Kind, Resumption } from "parlor-client";
import { useState } from "preact/hooks";
import { go } from "../routes";
import { shared } from "../server/shared";
import { Choice, Field, type Fields } from "../ui/forms";
import { rolesOf } from "../words/kinds";
import { seatLabel } from "../words/players";

const BOTS = [
  ["bot:1", "Computer: beginner"],
  ["bot:2", "Computer: club player"],
  ["bot:3", "Computer: strongest"],
];
const OPPONENTS = [
  ...BOTS,
  ["anyone", "Anyone in the lobby"],
  ["link", "Whoever has my link"],
  ["person", "A person, by name"],
];
const CLOCKS = [
  ["", "None"],
  ["180 2", "3 minutes + 2 s"],
  ["600 5", "10 minutes + 5 s"],
  ["1800 20", "30 minutes + 20 s"],
];

const FURTHER_LABELS = ["Third seat", "Fourth seat", "Fifth seat", "Sixth seat"];

/** The fields for the seats after the second. Each may go to a computer though people play. */
function furtherSeats(kind: Kind): { label: string; name: string }[] {
  return rolesOf(kind)
    .map((_, seat) => ({ label: FURTHER_LABELS[seat - 2] ?? seatLabel(seat), name: `opponent-${seat}` }))
    .slice(2);
}

/** The fields that a new game and a resumed one share. */
export function TermFields({ kind, resumes }: { kind: Kind; resumes?: boolean }) {
  const opponents = resumes ? [["same", "The same as before"], ...OPPONENTS] : OPPONENTS;
  const [opponent, setOpponent] = useState(opponents[0][0]);
  const seats = rolesOf(kind).map((role, seat) => [`${seat}`, role === "player" ? seatLabel(seat) : role]);
  const isPerson = ["anyone", "link", "person"].includes(opponent);
  return (
    <>
      <Choice label="Against" name="opponent" options={opponents} onChange={setOpponent} />
      {opponent === "person" && <Field label="Their name" name="names" required />}
      {isPerson &&
        furtherSeats(kind).map((field) => (
          <Choice key={field.name} {...field} options={[["", "A person"], ...BOTS]} />
        ))}
      <Choice label="My side" name="seat" options={[["", resumes ? "As before" : "Random"], ...seats]} />
      <Choice label="Clock" name="clock" options={CLOCKS} />
      {isPerson && !resumes && shared.me?.guest === false && (
        <Choice
          label="Rating"
          name="rated"
          options={[
            ["", "Casual"],
            ["yes", "Rated"],
          ]}
        />
      )}
    </>
  );
}

export function termsOf(kind: Kind, fields: Fields): Resumption {
  const { opponent = "", names, seat, clock } = fields;
  const bots = furtherSeats(kind).map(({ name }) => fields[name]);
  const named = [...(names?.split(/[\s,]+/) ?? []), ...bots].filter((name): name is string => !!name);
  const opponents = opponent.startsWith("bot:")
    ? rolesOf(kind)
        .slice(1)
        .map(() => opponent)
    : named;
  const [initial_s, increment_s] = clock?.split(" ").map(Number) ?? [];
  return {
    opponents: opponent === "same" ? undefined : opponents,
    seat: seat === undefined ? undefined : Number(seat),
    clock: clock ? { initial_s, increment_s } : undefined,
    visibility: ({ link: "private", anyone: "public" } as const)[opponent],
    while_online: opponent === "anyone",
  };
}

export function follow(challenge: Challenge): void {
  go(challenge.game_id ? `games/${challenge.game_id}` : `challenges/${challenge.id}`);
}

export function describe({ clock, rated, rating_range, resumes }: Challenge): string {
  const bank = clock?.initial_s && `${+(clock.initial_s / 60).toFixed(1)} min + ${clock.increment_s} s`;
  const time = clock ? bank || `${clock.per_move_s} s a move` : "no clock";
  const range = rating_range !== null && `rating within ${rating_range}`;
  return [time, rated && "rated", range, resumes && "from a saved game"].filter(Boolean).join(", ");
}
