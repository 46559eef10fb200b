import type { Move, Setup } from "parlor-client";

/** What a game's module draws from. It knows no rules: what can be done is in `legal`. */
export interface View<State> {
  state: State;
  setup?: Setup;
  last?: Move;
  you: number | null;
  turn: number | null;
  names: string[];
  legal: string[];
  /** Plays one move, or several in a row. */
  play: (...moves: string[]) => void;
  /** The game's id, while its present position is on show. */
  liveId?: string;
}
