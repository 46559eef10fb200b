// Plays any kind of game at random: node random_bot.mjs URL KIND
import { listGameKinds, Parlor } from "parlor-client";

const [url, kind] = process.argv.slice(2);
const parlor = await new Parlor(url).guest();
const kinds = parlor.pages((cursor) => listGameKinds({ client: parlor.client, query: { cursor } }));
let offered;
for await (const item of kinds) if (item.kind === kind) offered = item;
if (!offered) throw new Error(`this server has no game called ${kind}`);

const opponents = offered.roles.slice(1).map(() => "bot:1");
const table = await parlor.play(offered.default_setup, { opponents });
for await (const turn of table.turns()) {
  const moves = turn.game.legal_moves;
  await turn.play(moves[Math.floor(Math.random() * moves.length)], { wait: 30 });
}
const { result } = table.game;
if (result) {
  const scores = result.players.map((player) => player.score);
  console.log(result.termination, scores);
}
