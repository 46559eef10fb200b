// Plays any kind of game at random: node random_bot.mjs URL KIND
import { Parlor } from "parlor-client";

const [url, kind] = process.argv.slice(2);
const parlor = await new Parlor(url).guest();
const table = await parlor.play(kind, { opponents: Array(kind === "ulti" ? 2 : 1).fill("bot:1") });
for await (const turn of table.turns()) {
  const moves = turn.game.legal_moves;
  await turn.play(moves[Math.floor(Math.random() * moves.length)], { wait: 30 });
}
const { result } = table.game;
if (result) {
  const scores = result.players.map((player) => player.score);
  console.log(result.termination, scores);
}
