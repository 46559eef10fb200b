import type { Kind, Setup } from "parlor-client";
import { moduleOf } from "../../games";
import type { SetupOption } from "../../games/module";
import { Choice, type Values } from "../../ui/fields";

const optionsOf = (kind: Kind): SetupOption[] => moduleOf(kind)?.options ?? [];

/** A form holds only text, and an empty field counts as left out. */
const asField = (value: unknown) => (value === undefined ? "" : String(value));

/** The fields that a game's module adds to the form for a new game. */
export function SetupFields({ kind }: { kind: Kind }) {
  return optionsOf(kind).map(({ label, name, choices }) => (
    <Choice
      key={name}
      label={label}
      name={name}
      options={choices.map(([value, text]) => [asField(value), text])}
    />
  ));
}

export function setupOf(kind: Kind, values: Values): Setup {
  const options = optionsOf(kind).map(({ name, choices }) => [
    name,
    (choices.find(([value]) => asField(value) === values[name]) ?? choices[0])[0],
  ]);
  return { kind, ...Object.fromEntries(options) };
}
