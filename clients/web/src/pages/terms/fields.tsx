// The fields that a new game and a resumed one share.

import type { Challenge, Resumption, SavedGame, Setup } from "parlor-client";
import { go } from "../../routes";
import { shared } from "../../server/shared";
import { Choice, chosen, Field, type Option, useValues, type Values } from "../../ui/fields";
import { BOT_NAMES } from "../../words/players";
import { rolesOf } from "../../words/seats";
import { sideName } from "../../words/terms";
import { CLOCK_OPTIONS, clockOf } from "./clocks";
import { BOTS, FurtherFields, furtherChoices, furtherNames, usernameOf } from "./further";

const PERSON: Option = ["person", "A person, by name"];
const PUBLIC: Option = ["public", "Anyone"];
const PRIVATE: Option = ["private", "Only the players"];

/** The seats to fill. Those that are out in a save stay out. */
const seatsIn = (setup: Setup, save?: SavedGame) =>
  [...rolesOf(setup).keys()].filter((seat) => !save?.left.includes(seat));

/** Undefined unless the user played in the saved game, and is still in it. */
function formerSeat(save?: SavedGame): number | undefined {
  if (!save || save.imported) return undefined;
  return seatsIn(save.setup, save).find((seat) => save.players[seat] === shared.me?.username);
}

function opponentOptions(values: Values, save?: SavedGame): Option[] {
  const areAllThere = save && seatsIn(save.setup, save).every((seat) => save.players[seat] !== null);
  const all: (Option | false)[] = [
    formerSeat(save) !== undefined && !!areAllThere && ["same", "The same as before"],
    ...BOTS,
    // The lobby shows a table's position to all, so a save gets there only once it is made public.
    (!save || values.visibility === "public") && ["anyone", "Anyone in the lobby"],
    ["link", "Whoever has my link"],
    PERSON,
  ];
  return all.filter((option) => !!option);
}

/** Whether what is entered in a new game's form leaves no seat to a bot. */
export function isAmongPeople(setup: Setup, values: Values): boolean {
  const opponent = chosen(opponentOptions(values), values.opponent);
  const others = furtherChoices(seatsIn(setup).length, opponent, values);
  return ![opponent, ...others].some((one) => BOT_NAMES.has(one));
}

export function TermFields({ setup, save }: { setup: Setup; save?: SavedGame }) {
  const values = useValues();
  const opponents = opponentOptions(values, save);
  const opponent = chosen(opponents, values.opponent);
  const [roles, seats] = [rolesOf(setup), seatsIn(setup, save)];
  const sides = seats.map((seat): Option => [`${seat}`, sideName(roles[seat], seat)]);
  const isPublic = values.visibility === "public";
  return (
    <>
      <Choice label="Against" name="opponent" options={opponents} />
      {opponent === "person" && <Field label="Their name" name="opponents" required />}
      {opponent !== "same" && <FurtherFields choices={furtherChoices(seats.length, opponent, values)} />}
      <Choice
        label="My side"
        name="seat"
        options={[["", formerSeat(save) === undefined ? "Random" : "As before"], ...sides]}
      />
      <Choice label="Clock" name="clock" options={CLOCK_OPTIONS} />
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

export function termsOf(setup: Setup, fields: Values, save?: SavedGame): Resumption {
  const { opponent = "", seat, clock, visibility } = fields;
  const further = furtherNames(furtherChoices(seatsIn(setup, save).length, opponent, fields), fields);
  return {
    // The server passes over the seats that are out, and leaves the last ones open.
    opponents: opponent === "same" ? undefined : [...usernameOf(opponent, fields.opponents), ...further],
    seat: seat === undefined ? undefined : Number(seat),
    clock: clockOf(clock),
    visibility: opponent === "anyone" || visibility === "public" ? "public" : "private",
    while_online: opponent === "anyone",
  };
}

export function follow(challenge: Challenge): void {
  go(challenge.game_id ? `games/${challenge.game_id}` : `challenges/${challenge.id}`);
}
