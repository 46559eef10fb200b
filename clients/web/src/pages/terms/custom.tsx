// What the form for a new game asks about a custom game.

import { type CustomSetup, type Kind, ParlorError } from "parlor-client";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Choice, chosen, Field, FieldHolder, type Option, type Values } from "../../ui/fields";
import { maxSeats, minSeats } from "../../words/kinds";

function sizes(kind: Kind): Option[] {
  const all = Array.from({ length: maxSeats(kind) - minSeats(kind) + 1 }, (_, more) => minSeats(kind) + more);
  return all.map((seats) => [`${seats}`, `${seats} players`]);
}

/** Undefined unless the text is empty or a JSON object. */
function parsed(text = ""): CustomSetup["options"] {
  try {
    const options = JSON.parse(text.trim() || "{}");
    return options && typeof options === "object" && !Array.isArray(options) ? options : undefined;
  } catch {
    return undefined;
  }
}

/** Options that can't be sent are refused as the server would, so that the form shows it at their field. */
export function checkOptions({ options }: Values): void {
  if (parsed(options)) return;
  const message = 'write a JSON object, such as {"name": 3}';
  throw new ParlorError(422, "invalid_request", message, [{ field: "setup.options", message }]);
}

export function customSetup(game: Kind, { seats, options }: Values): CustomSetup {
  return { kind: "custom", game, seats: Number(chosen(sizes(game), seats)), options: parsed(options) };
}

export function SeatsChoice({ kind }: { kind: Kind }) {
  const options = sizes(kind);
  return options.length > 1 ? <Choice label="Players" name="seats" options={options} /> : null;
}

export function OptionsField() {
  const { values, fault } = useContext(FieldHolder);
  const box = useRef<HTMLDetailsElement>(null);
  // Options that are left over from another game must be seen.
  useLayoutEffect(() => {
    if (box.current && values.options) box.current.open = true;
  }, [values.kind]);
  useLayoutEffect(() => {
    if (!box.current || box.current.open || fault?.field !== "options") return;
    box.current.open = true;
    box.current.querySelector("input")?.focus();
  }, [fault]);
  return (
    <details ref={box}>
      <summary>Options</summary>
      <Field
        label="Options as JSON"
        name="options"
        placeholder="{}"
        hint="The game's author says which there are. A game with options can't be rated."
      />
    </details>
  );
}
