import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "./notices";
import "./forms.css";

/** Runs one piece of work at a time, so that a double click does it once. */
function useOnce(): (work: () => Promise<unknown>) => void {
  const [state] = useState({ busy: false });
  return (work) => {
    if (state.busy) return;
    state.busy = true;
    void attempt(work).finally(() => {
      state.busy = false;
    });
  };
}

export function Act(props: { does: () => Promise<unknown>; main?: boolean; children: ComponentChildren }) {
  const once = useOnce();
  return (
    <button type="button" class={props.main ? "main" : ""} onClick={() => once(props.does)}>
      {props.children}
    </button>
  );
}

export type Fields = Record<string, string | undefined>;

/** A form whose empty fields count as left out. */
export function Form(props: {
  submit: string;
  does: (fields: Fields, form: HTMLFormElement) => Promise<unknown>;
  inline?: boolean;
  children: ComponentChildren;
}) {
  const once = useOnce();
  const submit = (event: Event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const filled = [...new FormData(form)].filter(([, value]) => typeof value === "string" && value !== "");
    once(() => props.does(Object.fromEntries(filled) as Fields, form));
  };
  return (
    <form class={props.inline ? "inline" : "fields"} onSubmit={submit}>
      {props.children}
      <button type="submit" class={props.inline ? "" : "main"}>
        {props.submit}
      </button>
    </form>
  );
}

export function Field(props: {
  label: string;
  name: string;
  type?: "password" | "email";
  value?: string;
  required?: boolean;
}) {
  return (
    <label>
      {props.label}
      <input
        name={props.name}
        type={props.type as "password"}
        defaultValue={props.value}
        required={props.required}
        autocapitalize="off"
      />
    </label>
  );
}

export function Choice(props: {
  label: string;
  name: string;
  options: string[][];
  onChange?: (value: string) => void;
}) {
  return (
    <label>
      {props.label}
      <select name={props.name} onChange={(event) => props.onChange?.(event.currentTarget.value)}>
        {props.options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
