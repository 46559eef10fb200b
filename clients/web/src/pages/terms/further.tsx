// Who takes the seats after the first opponent's.

import { Fragment } from "preact";
import { Choice, Field, type Option, type Values } from "../../ui/fields";
import { ordinal } from "../../words/plain";
import { BOT_NAMES } from "../../words/players";
import "./further.css";

export const BOTS: Option[] = [...BOT_NAMES];
/** Their texts are short, since a phone shows two of these fields side by side. */
const PERSON: Option = ["person", "By name"];
const OPEN: Option = ["open", "Open seat"];

/** The players are counted from 0: the creator, the first opponent, and then these. */
const FIRST = 2;

/**
 * What is chosen for each further player. One that is untouched follows the one before it, so a single
 * choice fills the rest of a table.
 */
export function furtherChoices(players: number, opponent: string, values: Values): string[] {
  const choices = [opponent];
  for (let player = FIRST; player < players; player++) {
    const before = choices[choices.length - 1];
    choices.push(values[`opponent${player}`] ?? (BOT_NAMES.has(before) ? before : OPEN[0]));
  }
  return choices.slice(1);
}

/** Whom a choice names: one player, or none for a seat that is open. */
export function usernameOf(choice: string, typed = ""): string[] {
  if (choice === PERSON[0]) return [typed.trim()];
  return BOT_NAMES.has(choice) ? [choice] : [];
}

export function furtherNames(choices: string[], values: Values): string[] {
  return choices.flatMap((choice, index) => usernameOf(choice, values[`opponents${FIRST + index}`]));
}

export function FurtherFields({ choices }: { choices: string[] }) {
  const fields = choices.map((choice, index) => {
    const player = FIRST + index;
    const label = `${ordinal(player + 1)} player`;
    return (
      <Fragment key={player}>
        <Choice label={label} name={`opponent${player}`} options={[OPEN, PERSON, ...BOTS]} value={choice} />
        {choice === PERSON[0] && <Field label={`${label}'s name`} name={`opponents${player}`} required />}
      </Fragment>
    );
  });
  if (choices.length < 2) return <>{fields}</>;
  return (
    <fieldset class="further">
      <legend>The other seats</legend>
      {fields}
      <p class="quiet">A choice also fills the seats after it that you have not set.</p>
    </fieldset>
  );
}
