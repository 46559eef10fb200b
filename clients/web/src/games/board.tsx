import "./board.css";
import type { State } from "parlor-client";
import { Chess } from "./chess/board";
import { Holdem } from "./holdem/board";
import type { View } from "./module";
import { Reversi } from "./reversi/board";
import { Tictactoe } from "./tictactoe/board";
import { Ulti } from "./ulti/board";

export function Board({ state, ...given }: Partial<View<State>> & { state: State }) {
  const view = {
    you: null,
    turn: null,
    names: ["Seat 1", "Seat 2", "Seat 3"],
    legal: [],
    play: () => {},
    ...given,
  };
  switch (state.kind) {
    case "chess":
      return <Chess {...view} state={state} />;
    case "reversi":
      return <Reversi {...view} state={state} />;
    case "tictactoe":
      return <Tictactoe {...view} state={state} />;
    case "holdem":
      return <Holdem {...view} state={state} />;
    case "ulti":
      return <Ulti {...view} state={state} />;
    default:
      return <p>This page can't draw that kind of game.</p>;
  }
}
