import type { GameSummary } from "parlor-client";

export type Named = { username: string | null };

/** The computer players, by their usernames. No person's name can have a space. */
export const BOT_NAMES = new Map([
  ["bot:1", "Beginner bot"],
  ["bot:2", "Club bot"],
  ["bot:3", "Strong bot"],
  ["bot:4", "Master bot"],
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

const LIST = new Intl.ListFormat("en-GB");

/** As in "north, east and south". */
export const listed = (names: string[]) => LIST.format(names);

/** A line has room for this many names. */
const FEW = 3;

/** The pieces of `fewOf` or of `versus`: names, and what stands between them. */
export function partsOf(names: string[], isVersus = false): string[] {
  if (isVersus && names.length <= FEW) return names.flatMap((name) => [" – ", name]).slice(1);
  const few = names.length > FEW ? [...names.slice(0, FEW - 1), `${names.length - FEW + 1} others`] : names;
  return LIST.formatToParts(few).map(({ value }) => value);
}

/** As in "north, east and 6 others". */
export const fewOf = (names: string[]) => partsOf(names).join("");

/** As in "north – south", or a few of many. */
export const versus = (names: string[]) => partsOf(names, true).join("");

/** The names at these seats. Where not all can be listed, people come before bots. */
export function namesOf(game: { players: Named[] }, seats = [...game.players.keys()]): string[] {
  const names = seatNames(game);
  const isBot = (seat: number) => Number(BOT_NAMES.has(game.players[seat].username ?? ""));
  const inOrder = seats.length > FEW ? seats.toSorted((one, other) => isBot(one) - isBot(other)) : seats;
  return inOrder.map((seat) => names[seat]);
}

export const listSeats = (game: { players: Named[] }, seats: number[]) => fewOf(namesOf(game, seats));

/** Every seat but the viewer's. */
export const otherSeats = ({ you, players }: Pick<GameSummary, "you" | "players">) =>
  [...players.keys()].filter((seat) => seat !== you);

export const opponents = (game: Pick<GameSummary, "you" | "players">) => listSeats(game, otherSeats(game));

export const isMyTurn = ({ you, to_move }: Pick<GameSummary, "you" | "to_move">) =>
  you !== null && to_move.includes(you);

export function whoseMove(game: Pick<GameSummary, "you" | "to_move" | "players">): string {
  return isMyTurn(game) ? "Your move" : `${listSeats(game, game.to_move)} to move`;
}
