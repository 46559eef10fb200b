import type { GameResult, GameSummary, Kind } from "parlor-client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { attempt, shared } from "./session";

export const go = (path: string) => location.assign(`#/${path}`);
const listed = (kind: Kind) => shared.kinds.find((one) => one.kind === kind);
export const kindName = (kind: Kind) => listed(kind)?.name ?? kind;
/** The roles of the default setup. Another setup may have more seats, or fewer. */
export const rolesOf = (kind: Kind) => listed(kind)?.roles ?? [];
export const maxSeats = (kind: Kind) => listed(kind)?.max_seats ?? 0;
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

/** The names of some seats, as in "north, east and south". */
function listSeats(game: Pick<GameSummary | GameResult, "players">, seats: number[]): string {
  const names = seatNames(game);
  return new Intl.ListFormat("en-GB").format(seats.map((seat) => names[seat]));
}

export const isMyTurn = ({ you, to_move }: Pick<GameSummary, "you" | "to_move">) =>
  you !== null && to_move.includes(you);

export function whoseMove(game: Pick<GameSummary, "you" | "to_move" | "players">): string {
  return isMyTurn(game) ? "Your move" : `${listSeats(game, game.to_move)} to move`;
}

export function ordinal(place: number): string {
  const endings: Record<string, string> = { one: "st", two: "nd", few: "rd" };
  return `${place}${endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;
}

/** Between two players, places say no more than who won. */
export const showsPlaces = ({ players }: GameResult) => players.length > 2;
export const byPlace = ({ players }: GameResult) => players.toSorted((one, other) => one.place - other.place);

function outcome(result: GameResult): string {
  if (result.winner !== null) return `${seatNames(result)[result.winner]} wins`;
  const firsts = result.players.filter(({ place }) => place === 1).map(({ seat }) => seat);
  const isShared = firsts.length > 1 && firsts.length < result.players.length;
  return isShared ? `${listSeats(result, firsts)} share first place` : "Draw";
}

export function verdict(result: GameResult): string {
  const reason = result.termination === "completed" ? "" : ` (${words(result.termination)})`;
  const scores = byPlace(result).map((player) => player.score);
  return `${outcome(result)}${reason}, ${scores.join(" to ")}`;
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
