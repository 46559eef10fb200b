// Plays 50 games at once against bots, over one connection: node many_games.mjs URL [KIND]
import { setImmediate } from "node:timers/promises";
import { Parlor } from "parlor-client";

const GAMES = 50;
const [url, kind = "tictactoe"] = process.argv.slice(2);
// Node frees a connection one turn of the event loop after its answer, and would open a second meanwhile.
const parlor = await new Parlor(url, { fetch: (request) => setImmediate(request).then(fetch) }).guest();

const playing = new Set();
const opponents = Array(kind === "ulti" ? 2 : 1).fill("bot:1");
while (playing.size < GAMES) playing.add((await parlor.challenge(kind, { opponents })).game_id);

const outcomes = { win: 0, draw: 0, loss: 0 };
for await (const updates of parlor.follow({ games: [...playing] })) {
  for (const { game } of updates.games) {
    const moves = game.legal_moves;
    await parlor.turn(game)?.play(moves[Math.floor(Math.random() * moves.length)]);
    const hasEnded = game.status !== "active" && playing.delete(game.id);
    if (hasEnded && game.result) outcomes[game.result.players[game.you].outcome]++;
  }
  if (playing.size === 0) break;
}
console.log(JSON.stringify(outcomes));
