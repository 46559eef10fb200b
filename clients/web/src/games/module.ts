import type { Move, Setup, State } from "parlor-client";
import type { FunctionComponent } from "preact";

/** The kinds that this build has types for. A server may play more. */
export type KnownKind = State["kind"];

type SetupOf<K extends KnownKind> = Extract<Setup, { kind: K }>;

/** All that the pages know of a game. Its name, seats and allowed actions come from the server. */
export interface GameModule<K extends KnownKind> {
  /** Draws a position, and lets the viewer move. */
  Board: FunctionComponent<View<K>>;
  /** What the lobby's form asks about a new game, in this order. */
  options?: OptionOf<SetupOf<K>>[];
  /** Whether the server can import files of this game. */
  importable?: boolean;
  /** The extension of an exported file, if it is not `txt`. */
  extension?: string;
}

/** A drop-down list that sets one field of a setup. */
export interface SetupOption<Name = string, Value = unknown> {
  label: string;
  name: Name;
  /** The first is preselected. An undefined value leaves the field to the server's default. */
  choices: [value: Value | undefined, text: string][];
}

/** Admits only the setup's own fields, each with values of its type. */
type OptionOf<S> = { [Name in keyof S]-?: SetupOption<Name & string, S[Name]> }[Exclude<keyof S, "kind">];

/** What a board draws from. It knows no rules: what can be done is in `legal`. */
export interface View<K extends KnownKind> {
  state: Extract<State, { kind: K }>;
  /** Absent for a saved game or an invitation. */
  setup?: SetupOf<K>;
  /** The move that led to this position. */
  last?: Move;
  /** The viewer's seat; null for a spectator. */
  you: number | null;
  /** The seats on turn. */
  toMove: number[];
  /** The viewer's seat if it is on turn, else the lowest that is; null if there is none. */
  turn: number | null;
  /** The players' names, by seat. Don't count the seats by it: without a game, it may be longer. */
  names: string[];
  /** The moves that the viewer may play now. */
  legal: string[];
  /** Plays one move, or several in a row. */
  play: (...moves: string[]) => void;
  /** The game's id, while its present position is on show. */
  liveId?: string;
}
