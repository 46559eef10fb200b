// Types for writing a custom game. The server runs such a file, so none of this exists at run time.

/** The only source of chance. The server stores what it gives, so that a replay gets the same. */
export interface CustomRandom {
  /** A whole number from 0 to `n` − 1. */
  int(n: number): number;
  /** Shuffles in place, and gives the same array. */
  shuffle<Item>(array: Item[]): Item[];
}

/** A square of a drawing's grid. A string or a number is just a label, and null is an empty square. */
export type CustomCell =
  | {
      label?: string | number | null;
      /** A colour's name in CSS, or `#` and hex digits. */
      color?: string | null;
      /** What picking the cell plays, while that is a legal move. */
      move?: string | null;
    }
  | string
  | number
  | null;

/** Text for a font of fixed width, or a grid's rows from the top. */
export type CustomDrawing = string | readonly (readonly CustomCell[])[];

/** What `start` is given. */
export interface CustomStart {
  /** The number of players. */
  seats: number;
  /** The setup's options as a player sent them, so check them. */
  options: Record<string, unknown>;
  random: CustomRandom;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a plain `void` would let a returned state pass.
type Nothing = void | undefined;

/** The default export of a game's file. `State` and `View` must be JSON. Seats count from 0. */
export interface CustomGame<State, View = State> {
  title: string;
  /** How many can play, from 2 to 32. */
  seats: { min: number; max: number };
  /** The first state. Throwing refuses the options, with that message. */
  start: (given: CustomStart) => State;
  /** The seats on turn, and none once the game is over. */
  toMove: (state: State) => readonly number[];
  /** The legal moves of a seat on turn: at least one. */
  moves: (state: State, seat: number) => readonly string[];
  /** Changes the state in place. It only ever gets a legal move. */
  play: (state: State, seat: number, move: string, tools: { random: CustomRandom }) => Nothing;
  /** All that a seat may see. `seat` is null for a spectator. */
  view: (state: State, seat: number | null) => View;
  /** By seat, and the highest wins. It is also asked when a game is cut short. */
  scores: (state: State) => readonly number[];
  /** The names of the seats at a table of this size. */
  roles?: (seats: number) => readonly string[];
  /** Why a move is not legal. */
  explain?: (state: State, seat: number, move: string) => string | null;
  /** What the others see in place of a secret move, or null if it is none. */
  mask?: (state: State, seat: number, move: string) => string | null;
  /** Changes the state to go on without a seat. Without it, the game ends when anyone leaves. */
  leave?: (state: State, seat: number, tools: { random: CustomRandom }) => Nothing;
  /** Draws a view for the web client, `board.txt` and telnet. */
  draw?: (view: View) => CustomDrawing;
}
