import type { GameResult, Kind } from "parlor-client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { attempt, shared } from "./session";

export const go = (path: string) => location.assign(`#/${path}`);
export const kindName = (kind: Kind) => shared.kinds.find((one) => one.kind === kind)?.name ?? kind;
export const rolesOf = (kind: Kind) => shared.kinds.find((one) => one.kind === kind)?.roles ?? [];
export const seatLabel = (seat: number) => `Seat ${seat + 1}`;
export const nameOf = (user?: { username: string | null }) => user?.username ?? "(deleted)";
export const words = (code: string) => code.replaceAll("_", " ");
export const signed = (amount: number) => (amount > 0 ? `+${amount}` : `${amount}`);

export const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

/** Two bots of one level are told apart by their seats. */
export function seatNames({ players }: { players: { username: string | null }[] }): string[] {
  const names = players.map(nameOf);
  const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, seat) => (isShared(name) ? `${name} (${seat + 1})` : name));
}

export function verdict({ winner, players, termination }: GameResult): string {
  const outcome = winner === null ? "Draw" : `${seatNames({ players })[winner]} wins`;
  const reason = termination === "completed" ? "" : ` (${words(termination)})`;
  const winnerFirst = players.toSorted((one, other) => +(other.seat === winner) - +(one.seat === winner));
  return `${outcome}${reason}, ${winnerFirst.map((player) => player.score).join(" to ")}`;
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Rows<Item>(props: { items?: Item[]; empty: string; row: (item: Item) => ComponentChildren }) {
  if (!props.items?.length) return <p class="quiet">{props.items ? props.empty : "Loading…"}</p>;
  return (
    <ul class="rows">
      {props.items.map((item) => (
        <li>{props.row(item)}</li>
      ))}
    </ul>
  );
}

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

export function download(text: string, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
