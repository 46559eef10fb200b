import type { Drawing, Move, Setup, State } from "parlor-client";
import type { ComponentChildren, FunctionComponent } from "preact";

/** The kinds that this build has types for. A server may play more. */
export type KnownKind = State["kind"];

type SetupOf<K extends KnownKind> = Extract<Setup, { kind: K }>;
type StateOf<K extends KnownKind> = Extract<State, { kind: K }>;

/** All that the pages know of a game. Its name, seats and allowed actions come from the server. */
export interface GameModule<K extends KnownKind> {
  /** Draws a position, and lets the viewer move. */
  Board: FunctionComponent<View<K>>;
  /** Whether the board shows each seat's name and `clock` itself. If not, the page does. */
  drawsSeats?: boolean;
  /** Whether the board takes a move in advance, and so is not deaf just after the position changes. */
  takesPremoves?: boolean;
  /** Whether, of three players or more, the others play on when one leaves. */
  playsOn?: boolean;
  /** Only if the number of seats varies: how many a setup has, unless it leaves that to the default. */
  seats?: (setup: SetupOf<K>) => number | undefined;
  /** A move in words, for a screen reader and a card game's list. It follows the player's name. */
  describe?: (move: Move, names: string[]) => string;
  /** The number of a board game's first move, if it is not 1. */
  firstNumber?: (setup: SetupOf<K>) => number;
  /** Only for a card game. */
  deals?: Deals<K>;
  /** What the lobby's form asks about a new game, in this order. */
  options?: OptionOf<SetupOf<K>>[];
  /** The numbers that it asks for after those. */
  numbers?: SetupNumber<SetupOf<K>>[];
  /** A setup in words: a phrase for each field that needs one, such as "Blinds of 1 and 2". */
  describeSetup?: (setup: SetupOf<K>) => Phrases<SetupOf<K>>;
  /** A game's heading, if the kind's name would not do for this setup. */
  title?: (setup: SetupOf<K>) => string | undefined;
  /** Only if the server can import files of this game. */
  imports?: Imports;
  /** The extension of an exported file, if it is not `txt`. */
  extension?: string;
  /** The extensions of the other formats that the server exports. */
  otherFormats?: string[];
  /** Only if the server reviews this game. Its board then draws `better`. */
  reviews?: {
    /** Whether an exported file can hold the review. */
    inExport: boolean;
  };
}

/** By field, in the order in which they are shown. A list shows only those that differ from the default. */
type Phrases<S> = { [Name in keyof S]?: string | false };

export interface Imports {
  /** A sentence on what the files may be. */
  formats: string;
  /** Only if moves are written with letters for the pieces, which differ by language. */
  pieces?: {
    /** The letters, by the language's code. */
    languages: Record<string, string>;
    /** How to give letters of one's own. */
    hint: string;
  };
}

/** A card game's moves come too quickly to follow, so the page shows them one by one. */
export interface Deals<K extends KnownKind> {
  /** What players call a deal, such as "Hand". */
  name: string;
  /** The number of the last deal that is over, if any. */
  lastOver: (state: StateOf<K>) => number | undefined;
  /** All that a save keeps: the number of the deal, what each seat has, such as "chips", and who is out. */
  totals: (state: StateOf<K>) => { deal: number; unit: string; amounts: number[]; out?: boolean[] };
  /** The part of a deal that a move belongs to, such as "Flop", for a heading in the list of moves. */
  partOf?: (move: Move) => string;
  /** For how many milliseconds a position is shown at least. */
  pace: (state: StateOf<K>, dealEnded: boolean) => number;
}

/** A drop-down list that sets one field of a setup. */
export interface SetupOption<Name = string, Value = unknown> {
  label: string;
  name: Name;
  /** The first is preselected. An undefined value leaves the field to the server's default. */
  choices: [value: Value | undefined, text: string][];
}

/** A box for a whole number that sets one field of a setup. Left empty, it leaves the field to the server. */
export interface SetupNumber<S> {
  label: string;
  name: keyof S & string;
  range: [min: number, max: number];
  /** What an empty box means. */
  placeholder: string;
  /** Whether to ask for it, given what the `options` have set. */
  applies: (setup: S) => boolean;
}

/** Admits only the setup's own fields, each with values of its type. */
type OptionOf<S> = { [Name in keyof S]-?: SetupOption<Name & string, S[Name]> }[Exclude<keyof S, "kind">];

/** A custom game's drawing, or why there is none: it is `awaited` for a moment, and then it is `slow`. */
export type Picture = Drawing | "awaited" | "slow" | "failed";

/** What a board draws from. It knows no rules: what can be done is in `legal`. */
export interface View<K extends KnownKind> {
  state: StateOf<K>;
  /** Absent for a saved game or an invitation. */
  setup?: SetupOf<K>;
  /** Only for a custom game, and not for an invitation. */
  picture?: Picture;
  /** The move that led to this position. */
  last?: Move;
  /** The move that a review would have played in place of `last`. */
  better?: string;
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
  /** The viewer's moves that the server has not answered yet. `legal` is empty meanwhile. */
  pending: string[];
  /** Whether this is the present position of a game that the viewer is playing. */
  isPlaying: boolean;
  /** Whether to show how the deal that `last` finished came out, though `state` is in the next. */
  dealEnded: boolean;
  /** Goes on at once. It is given while the end of a deal is held for a moment. */
  moveOn?: () => void;
  /** A seat's running clock, if there is one. */
  clock: (seat: number) => ComponentChildren;
}
