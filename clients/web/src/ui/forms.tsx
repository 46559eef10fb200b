import { isFinal, ParlorError } from "parlor-client";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { shared } from "../server/shared";
import { type Fault, faultOf } from "../words/errors";
import { FieldHolder, type Values } from "./fields";
import { attempt } from "./notices";
import "./forms.css";

/** Runs one piece of work at a time, so that a double click does it once. */
export function useOnce(): (work: () => Promise<unknown>) => void {
  const [state] = useState({ busy: false });
  return (work) => {
    if (state.busy) return;
    state.busy = true;
    void attempt(work).finally(() => {
      state.busy = false;
    });
  };
}

/** A button that does its work once, even if that is over before the second half of a double click. */
export function Act(props: { does: () => Promise<unknown>; main?: boolean; children: ComponentChildren }) {
  const once = useOnce();
  return (
    <button
      type="button"
      class={props.main ? "main" : ""}
      onClick={({ detail }) => detail < 2 && once(props.does)}
    >
      {props.children}
    </button>
  );
}

interface Failure extends Fault {
  /** The field that shows it. With none, it stands by the button. */
  field?: string;
  /** For how long it is true, if it passes by itself. */
  lastsMs?: number;
}

const OUTAGE_MS = 8000;

function failureIn(form: HTMLFormElement, sent: FormData, error: unknown): Failure {
  const fault = faultOf(error);
  const controls = [...form.querySelectorAll<HTMLInputElement>("input:not([hidden]), select")];
  const named = fault.fields.flatMap((field) => controls.filter(({ name }) => name === field));
  const control = controls.find(({ value }) => value.trim() === fault.value) ?? named[0];
  // Whoever has gone on typing must not find the next keys in another field.
  const isTyping = controls.some(({ type, name, value }) => type !== "file" && value !== sent.get(name));
  if (!isTyping) control?.focus();
  const retryAfterMs = error instanceof ParlorError && error.status === 429 ? error.retryAfterMs : undefined;
  return {
    ...fault,
    field: control?.name,
    lastsMs: isFinal(error) ? undefined : (retryAfterMs ?? OUTAGE_MS),
  };
}

/** Why the last try failed, for as long as that is true. */
function useFailure(cause: unknown): [Failure | undefined, (failure?: Failure) => void] {
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => setFailure(undefined), [cause]);
  useEffect(() => setFailure((old) => (old?.lastsMs && !shared.offline ? undefined : old)), [shared.offline]);
  useEffect(() => {
    if (!failure?.lastsMs || shared.offline) return;
    const timer = setTimeout(() => setFailure(undefined), failure.lastsMs);
    return () => clearTimeout(timer);
  }, [failure, shared.offline]);
  return [failure, setFailure];
}

export interface Submission {
  /** Every field on show that is not empty. */
  fields: Values;
  /** Only those that the user has touched, even if they are empty now. */
  edited: Values;
}

interface FormProps {
  submit: string;
  /** Gives false if the user thought better of it, and the fields then stay filled. */
  does: (submission: Submission) => Promise<unknown>;
  /** How the fields are laid out, if not in as many columns as fit. */
  layout?: "stack" | "inline";
  /** Whether its button is not the one to catch the eye. */
  plain?: boolean;
  /** Anything whose change puts an end to a refusal, such as a count that was at its limit. */
  cause?: unknown;
  /** What counts as entered from the start. */
  initial?: Values;
  children?: ComponentChildren;
}

/** The work may be over before the second half of a double click. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

/** Shows a refusal beside the field that it concerns. */
export function Form({ submit, does, layout, plain, cause, initial = {}, children }: FormProps) {
  const [values, setValues] = useState(initial);
  const [failure, setFailure] = useFailure(cause);
  const [isBusy, setBusy] = useState(false);
  const once = useOnce();
  const box = useRef<HTMLFormElement>(null);

  const set = (name: string, value: string) => {
    setValues((old) => ({ ...old, [name]: value }));
    // Another field may be the way out, as another opponent is for a rated game.
    const isMended = !failure?.field || failure.value || [failure.field, ...failure.fields].includes(name);
    if (isMended) setFailure(undefined);
  };
  /** Empties the inputs that were sent, except those that have been changed since. */
  const forget = (sent: Values) => {
    const inputs = [...(box.current?.querySelectorAll("input") ?? [])];
    const done = inputs.filter(({ name, value }) => value === sent[name]);
    setValues((old) => ({ ...old, ...Object.fromEntries(done.map(({ name }) => [name, undefined])) }));
  };
  const send = async (form: HTMLFormElement) => {
    const data = new FormData(form);
    const fields = Object.fromEntries([...data].filter(([, value]) => typeof value === "string" && value));
    setFailure(undefined);
    setBusy(true);
    try {
      if ((await does({ fields: fields as Values, edited: values })) !== false) forget(values);
    } catch (error) {
      // A form that is gone has no place for it, so it becomes a notice.
      if (!form.isConnected) throw error;
      setFailure(failureIn(form, data, error));
    } finally {
      setBusy(false);
    }
  };
  const onSubmit = (event: Event) => {
    event.preventDefault();
    once(() => send(event.target as HTMLFormElement));
  };
  return (
    <form ref={box} class={`form ${layout ?? ""}`} aria-busy={isBusy} onSubmit={onSubmit}>
      <FieldHolder.Provider value={{ values, set, fault: failure }}>{children}</FieldHolder.Provider>
      <button type="submit" class={plain ? "" : "main"} onClick={ignoreSecondClick}>
        {submit}
      </button>
      {failure && !failure.field && (
        <p class="fault" role="alert">
          {failure.text}
        </p>
      )}
    </form>
  );
}
