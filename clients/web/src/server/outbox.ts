// Moves and messages wait here until the server has answered them, whichever page is open.

import { type Game, isFinal, playMove, sendMessage } from "parlor-client";
import { noteAnswer } from "./feed";
import { sleep } from "./live";
import { client, enter } from "./session";
import { shared, update } from "./shared";

/** By the game's id. */
const moves = new Map<string, { texts: string[]; from: Game }>();
const messages = new Set<{ id: string; text: string }>();
let lastMessage: Promise<unknown> = Promise.resolve();

/** The user's moves that `game` does not show yet. The feed may bring one before its own answer comes. */
export function pendingMoves(game: Game): string[] {
  const { texts = [], from = game } = moves.get(game.id) ?? {};
  const isShown = from.to_move.length === 1 && game.ply >= from.ply + texts.length;
  return isShown ? [] : texts;
}

export const pendingMessages = (id: string) =>
  [...messages].filter((one) => one.id === id).map(({ text }) => text);

/** `send` must be harmless to repeat. It is never repeated in another user's name. */
async function untilAnswered<T>(send: () => Promise<T>): Promise<T> {
  const user = shared.me?.id;
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (isFinal(error)) throw error;
      await sleep(1000);
      if (shared.me?.id !== user) throw error;
    }
  }
}

/** Plays in this very position of the game, or not at all. It does nothing while a move is pending. */
export async function sendMoves(game: Game, texts: string[]): Promise<void> {
  if (pendingMoves(game).length > 0) return;
  const [{ id }, pending] = [game, { texts, from: game }];
  let { version } = game;
  moves.set(id, pending);
  update({ notice: undefined });
  try {
    for (const move of texts) {
      const after = await untilAnswered(() => playMove({ client, path: { id }, body: { move, version } }));
      version = after.version;
      noteAnswer(after);
    }
  } finally {
    if (moves.get(id) === pending) moves.delete(id);
    update();
  }
}

/** Messages leave in the order in which they were written. */
export async function say(id: string, text: string): Promise<void> {
  const message = { id, text };
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  const send = () => untilAnswered(() => sendMessage({ client, path: { id }, body: { text }, headers }));
  const sent = lastMessage.then(enter).then(send);
  lastMessage = sent.catch(() => {});
  messages.add(message);
  update();
  try {
    await sent;
  } finally {
    messages.delete(message);
    update();
  }
}

addEventListener("beforeunload", (event) => {
  if (moves.size + messages.size > 0) event.preventDefault();
});
