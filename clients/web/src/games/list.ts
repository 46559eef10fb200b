// One line for each game. The exported name is its kind.
export { chess } from "./chess";
export { custom } from "./custom";
export { holdem } from "./holdem";
export { reversi } from "./reversi";
export { tictactoe } from "./tictactoe";
export { ulti } from "./ulti";
