import type { GameSummary } from "parlor-client";

type Named = { username: string | null };

/** The computer players, by their usernames. No person's name can have a space. */
export const BOT_NAMES = new Map([
  ["bot:1", "Beginner bot"],
  ["bot:2", "Club bot"],
  ["bot:3", "Strong bot"],
]);

export const seatLabel = (seat: number) => `Seat ${seat + 1}`;
export const nameOf = (user?: Named) => BOT_NAMES.get(user?.username ?? "") ?? user?.username ?? "(deleted)";

/** Two bots of one level are told apart by letters. */
export function seatNames({ players }: { players: Named[] }): string[] {
  const names = players.map(nameOf);
  return names.map((name, seat) => {
    const alike = names.flatMap((other, at) => (other === name ? [at] : []));
    return alike.length > 1 ? `${name} ${String.fromCharCode(65 + alike.indexOf(seat))}` : name;
  });
}

/** As in "north, east and south". */
export const listed = (names: string[]) => new Intl.ListFormat("en-GB").format(names);

export function listSeats(game: { players: Named[] }, seats: number[]): string {
  const names = seatNames(game);
  return listed(seats.map((seat) => names[seat]));
}

/** Everyone but the viewer. */
export function opponents(game: Pick<GameSummary, "you" | "players">): string {
  return listed(seatNames(game).filter((_, seat) => seat !== game.you));
}

export const isMyTurn = ({ you, to_move }: Pick<GameSummary, "you" | "to_move">) =>
  you !== null && to_move.includes(you);

export function whoseMove(game: Pick<GameSummary, "you" | "to_move" | "players">): string {
  return isMyTurn(game) ? "Your move" : `${listSeats(game, game.to_move)} to move`;
}
