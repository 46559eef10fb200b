// The fields that a new game and a resumed one share.

import type { Challenge, Kind, Resumption, SavedGame } from "parlor-client";
import { Fragment } from "preact";
import { go } from "../../routes";
import { shared } from "../../server/shared";
import { Choice, chosen, Field, type Option, useValues, type Values } from "../../ui/fields";
import { rolesOf } from "../../words/kinds";
import { BOT_NAMES } from "../../words/players";
import { sideName } from "../../words/terms";
import { CLOCKS, clockOf } from "./clocks";

const BOTS: Option[] = [...BOT_NAMES];
const PERSON: Option = ["person", "A person, by name"];
const PUBLIC: Option = ["public", "Anyone"];
const PRIVATE: Option = ["private", "Only the players"];
const FURTHER_LABELS = ["Third", "Fourth", "Fifth", "Sixth"];

const playedIn = (save?: SavedGame) => !save?.imported && !!save?.players.includes(shared.me?.username ?? "");

function opponentOptions(values: Values, save?: SavedGame): Option[] {
  const all: (Option | false)[] = [
    playedIn(save) && !save?.players.includes(null) && ["same", "The same as before"],
    ...BOTS,
    // The lobby shows a table's position to all, so a save gets there only once it is made public.
    (!save || values.visibility === "public") && ["anyone", "Anyone in the lobby"],
    ["link", "Whoever has my link"],
    PERSON,
  ];
  return all.filter((option) => !!option);
}

/** The numbers of the opponents after the first. Each may be a bot though people play. */
function further(kind: Kind, opponent: string): number[] {
  const hasPeople = ["anyone", "link", "person"].includes(opponent);
  return hasPeople ? [...rolesOf(kind).keys()].slice(2) : [];
}

/** Whether what is entered in a new game's form leaves no seat to a bot. */
export function isAmongPeople(kind: Kind, values: Values): boolean {
  const opponent = chosen(opponentOptions(values), values.opponent);
  const others = further(kind, opponent).map((seat) => values[`opponent${seat}`] ?? "");
  return ![opponent, ...others].some((one) => BOT_NAMES.has(one));
}

export function TermFields({ kind, save }: { kind: Kind; save?: SavedGame }) {
  const values = useValues();
  const opponents = opponentOptions(values, save);
  const opponent = chosen(opponents, values.opponent);
  const sides = rolesOf(kind).map((role, seat): Option => [`${seat}`, sideName(role, seat)]);
  const clocks = CLOCKS.map(([clock, pace]): Option => [clock, `${clock} (${pace.toLowerCase()})`]);
  const isPublic = values.visibility === "public";
  return (
    <>
      <Choice label="Against" name="opponent" options={opponents} />
      {opponent === "person" && <Field label="Their name" name="opponents" required />}
      {further(kind, opponent).map((seat) => {
        const label = `${FURTHER_LABELS[seat - 2] ?? "Next"} player`;
        return (
          <Fragment key={seat}>
            <Choice
              label={label}
              name={`opponent${seat}`}
              options={[["", "Whoever sits down"], PERSON, ...BOTS]}
            />
            {values[`opponent${seat}`] === "person" && (
              <Field label={`${label}'s name`} name={`opponents${seat}`} required />
            )}
          </Fragment>
        );
      })}
      <Choice
        label="My side"
        name="seat"
        options={[["", playedIn(save) ? "As before" : "Random"], ...sides]}
      />
      <Choice label="Clock" name="clock" options={[["", "No clock"], ...clocks]} />
      {opponent !== "link" && (save || opponent !== "anyone") && (
        <Choice
          label="Who can watch"
          name="visibility"
          options={save ? [PRIVATE, PUBLIC] : [PUBLIC, PRIVATE]}
          hint={save && isPublic ? "Everyone will see this position and its moves." : undefined}
        />
      )}
    </>
  );
}

export function termsOf(kind: Kind, fields: Values): Resumption {
  const { opponent = "", seat, clock, visibility } = fields;
  const named = (suffix: number | "") => {
    const choice = fields[`opponent${suffix}`] ?? "";
    if (choice === "person") return [fields[`opponents${suffix}`]?.trim() ?? ""];
    return BOT_NAMES.has(choice) ? [choice] : [];
  };
  const opponents = BOT_NAMES.has(opponent)
    ? Array<string>(rolesOf(kind).length - 1).fill(opponent)
    : [...named(""), ...further(kind, opponent).flatMap(named)];
  return {
    opponents: opponent === "same" ? undefined : opponents,
    seat: seat === undefined ? undefined : Number(seat),
    clock: clockOf(clock),
    visibility: opponent === "anyone" || visibility === "public" ? "public" : "private",
    while_online: opponent === "anyone",
  };
}

export function follow(challenge: Challenge): void {
  go(challenge.game_id ? `games/${challenge.game_id}` : `challenges/${challenge.id}`);
}
