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

/** A line has room for this many names. */
const FEW = 3;

/** As in "north, east and 6 others". */
export const fewOf = (names: string[]) =>
  listed(names.length > FEW ? [...names.slice(0, FEW - 1), `${names.length - FEW + 1} others`] : names);

/** As in "north – south", or a few of many. */
export const versus = (names: string[]) => (names.length > FEW ? fewOf(names) : names.join(" – "));

/** The names at these seats. Where not all can be listed, people come before bots. */
export function namesOf(game: { players: Named[] }, seats = [...game.players.keys()]): string[] {
  const names = seatNames(game);
  const isBot = (seat: number) => Number(BOT_NAMES.has(game.players[seat].username ?? ""));
  const inOrder = seats.length > FEW ? seats.toSorted((one, other) => isBot(one) - isBot(other)) : seats;
  return inOrder.map((seat) => names[seat]);
}

export const listSeats = (game: { players: Named[] }, seats: number[]) => fewOf(namesOf(game, seats));

/** Everyone but the viewer. */
export function opponents(game: Pick<GameSummary, "you" | "players">): string {
  const others = [...game.players.keys()].filter((seat) => seat !== game.you);
  return listSeats(game, others);
}

export const isMyTurn = ({ you, to_move }: Pick<GameSummary, "you" | "to_move">) =>
  you !== null && to_move.includes(you);

export function whoseMove(game: Pick<GameSummary, "you" | "to_move" | "players">): string {
  return isMyTurn(game) ? "Your move" : `${listSeats(game, game.to_move)} to move`;
}
