import type { Kind, Setup } from "parlor-client";
import { moduleOf } from "../games";
import type { SetupOption } from "../games/module";
import { Choice, type Fields } from "../ui/forms";

const optionsOf = (kind: Kind): SetupOption[] => moduleOf(kind)?.options ?? [];

/** A form holds only text, and an empty field counts as left out. */
const asField = (value: unknown) => (value === undefined ? "" : String(value));

/** The fields that a game's module adds to the form for a new game. */
export function SetupFields({ kind }: { kind: Kind }) {
  return (
    <>
      {optionsOf(kind).map(({ label, name, choices }) => (
        <Choice
          key={kind + name}
          label={label}
          name={name}
          options={choices.map(([value, text]) => [asField(value), text])}
        />
      ))}
    </>
  );
}

export function setupOf(kind: Kind, fields: Fields): Setup {
  const chosen = optionsOf(kind).map(({ name, choices }) => [
    name,
    choices.find(([value]) => asField(value) === fields[name])?.[0],
  ]);
  return { kind, ...Object.fromEntries(chosen) };
}
