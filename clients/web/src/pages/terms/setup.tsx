import type { Kind, Setup } from "parlor-client";
import { moduleOf } from "../../games";
import type { SetupOption } from "../../games/module";
import { Choice, Field, useValues, type Values } from "../../ui/fields";
import { isCustom } from "../../words/kinds";
import { customSetup, SeatsChoice } from "./custom";

const optionsOf = (kind: Kind): SetupOption[] => moduleOf(kind)?.options ?? [];

/** A form holds only text, and an empty field counts as left out. */
const asField = (value: unknown) => (value === undefined ? "" : String(value));

function chosenSetup(kind: Kind, values: Values): Setup {
  const options = optionsOf(kind).map(({ name, choices }) => [
    name,
    (choices.find(([value]) => asField(value) === values[name]) ?? choices[0])[0],
  ]);
  return { kind, ...Object.fromEntries(options) };
}

function numbersOf(kind: Kind, values: Values) {
  const setup = chosenSetup(kind, values);
  return moduleOf(kind)?.numbers?.filter(({ applies }) => applies(setup as never)) ?? [];
}

/** The fields that a game's module adds to the form for a new game. */
export function SetupFields({ kind }: { kind: Kind }) {
  const values = useValues();
  if (isCustom(kind)) return <SeatsChoice kind={kind} />;
  return (
    <>
      {optionsOf(kind).map(({ label, name, choices }) => (
        <Choice
          key={name}
          label={label}
          name={name}
          options={choices.map(([value, text]) => [asField(value), text])}
        />
      ))}
      {numbersOf(kind, values).map(({ label, name, range, placeholder }) => (
        <Field key={name} label={label} name={name} range={range} placeholder={placeholder} />
      ))}
    </>
  );
}

export function setupOf(kind: Kind, values: Values): Setup {
  if (isCustom(kind)) return customSetup(kind, values);
  const entered = numbersOf(kind, values).filter(({ name }) => values[name]);
  const numbers = entered.map(({ name }) => [name, Number(values[name])]);
  return { ...chosenSetup(kind, values), ...Object.fromEntries(numbers) };
}

/** What the fields hold for a setup, as far as they can show it. */
export function setupValues(setup: Setup): Values {
  if (setup.kind === "custom") {
    const hasOptions = Object.keys(setup.options ?? {}).length > 0;
    return { seats: asField(setup.seats), options: hasOptions ? JSON.stringify(setup.options) : "" };
  }
  return Object.fromEntries(
    Object.entries(setup).map(([name, value]) => [name, asField(value ?? undefined)]),
  );
}
