// Labelled controls. They keep nothing themselves: the form or the filters around them do.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useId } from "preact/hooks";
import "./forms.css";

export type Values = Record<string, string | undefined>;
export type Option = [value: string, text: string];

interface Holder {
  /** What the user has entered. A field that is missing here shows its own `value`. */
  values: Values;
  set: (name: string, value: string, isTyped?: boolean) => void;
  fault?: { field?: string; text: string };
}

export const FieldHolder = createContext<Holder>({ values: {}, set: () => {} });

/** The entered value, for as long as it is on offer, and else the first. */
export function chosen(options: Option[], value?: string): string {
  return (options.find(([one]) => one === value) ?? options[0])[0];
}

/** For fields that depend on others. */
export const useValues = (): Values => useContext(FieldHolder).values;

interface Labelled {
  label: string;
  name: string;
  hint?: string;
}

export interface Wiring {
  id: string;
  name: string;
  "aria-invalid"?: true;
  "aria-describedby"?: string;
}

export function Frame({
  label,
  name,
  hint,
  control,
}: Labelled & { control: (wiring: Wiring) => ComponentChildren }) {
  const { fault } = useContext(FieldHolder);
  const id = useId();
  const error = fault?.field === name ? fault.text : undefined;
  const note = error ?? hint;
  return (
    <div class="form-field">
      <label for={id}>{label}</label>
      {control({
        id,
        name,
        "aria-invalid": error ? true : undefined,
        "aria-describedby": note && `${id}-note`,
      })}
      {note && (
        <p key={error} id={`${id}-note`} class={error ? "fault" : "quiet"} role={error ? "alert" : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}

interface FieldProps extends Labelled {
  type?: "password" | "email" | "search" | "date" | "datetime-local";
  value?: string;
  required?: boolean;
  autocomplete?: "username" | "email" | "current-password" | "new-password";
  placeholder?: string;
  suggestions?: string[];
  /** Makes it a box for a whole number. */
  range?: [min: number, max: number];
  /** Lets that number have a fraction. */
  step?: number;
}

export function Field({
  type,
  value,
  required,
  autocomplete,
  placeholder,
  suggestions,
  range,
  step,
  ...frame
}: FieldProps) {
  const { values, set } = useContext(FieldHolder);
  const control = (wiring: Wiring) => (
    <>
      <input
        {...wiring}
        type={(range ? "number" : type) as "text"}
        min={range?.[0]}
        max={range?.[1]}
        step={step}
        value={values[frame.name] ?? value ?? ""}
        onInput={(event) => set(frame.name, event.currentTarget.value, true)}
        required={required}
        placeholder={placeholder}
        list={suggestions && `${wiring.id}-list`}
        autocomplete={autocomplete ?? "off"}
        autocapitalize="off"
        spellcheck={false}
      />
      {suggestions && (
        <datalist id={`${wiring.id}-list`}>
          {suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
    </>
  );
  return <Frame {...frame} control={control} />;
}

/** Until the user chooses, it shows `value`, or else the first option. */
export function Choice({ options, value, ...frame }: Labelled & { options: Option[]; value?: string }) {
  const { values, set } = useContext(FieldHolder);
  const control = (wiring: Wiring) => (
    <select
      {...wiring}
      value={chosen(options, values[frame.name] ?? value)}
      onChange={(event) => set(frame.name, event.currentTarget.value)}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  return <Frame {...frame} control={control} />;
}

/** A choice among a few, all in view. */
export function Pills({ label, name, options }: Labelled & { options: Option[] }) {
  const { values, set } = useContext(FieldHolder);
  const current = chosen(options, values[name]);
  return (
    <fieldset class="pills" aria-label={label}>
      {options.map(([value, text]) => (
        <button key={value} type="button" aria-pressed={value === current} onClick={() => set(name, value)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

/** Its value is "yes" while it is ticked. Until the user changes it, it shows `isOn`. */
export function Check({ label, name, isOn = false }: Labelled & { isOn?: boolean }) {
  const { values, set } = useContext(FieldHolder);
  return (
    <label class="check">
      <input
        type="checkbox"
        name={name}
        value="yes"
        checked={values[name] === undefined ? isOn : values[name] === "yes"}
        onChange={(event) => set(name, event.currentTarget.checked ? "yes" : "")}
      />
      {label}
    </label>
  );
}
