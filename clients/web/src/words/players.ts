import type { GameResult, GameSummary } from "parlor-client";

export const seatLabel = (seat: number) => `Seat ${seat + 1}`;
export const nameOf = (user?: { username: string | null }) => user?.username ?? "(deleted)";

/** Two bots of one level are told apart by their seats. */
export function seatNames({ players }: { players: { username: string | null }[] }): string[] {
  const names = players.map(nameOf);
  const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, seat) => (isShared(name) ? `${name} (${seat + 1})` : name));
}

/** The names of some seats, as in "north, east and south". */
export function listSeats(game: Pick<GameSummary | GameResult, "players">, seats: number[]): string {
  const names = seatNames(game);
  return new Intl.ListFormat("en-GB").format(seats.map((seat) => names[seat]));
}

export const isMyTurn = ({ you, to_move }: Pick<GameSummary, "you" | "to_move">) =>
  you !== null && to_move.includes(you);

export function whoseMove(game: Pick<GameSummary, "you" | "to_move" | "players">): string {
  return isMyTurn(game) ? "Your move" : `${listSeats(game, game.to_move)} to move`;
}
