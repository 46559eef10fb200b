// Running a tournament, and playing in one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { listTournaments, Parlor, resign } from "parlor-client";
import { holding, proxy, start } from "./support.mjs";

/** Plays until the end, and gives the ids of its games. Seat 0 wins if both do this. */
async function play(handle, signal) {
  const games = new Set();
  for await (const turn of handle.turns(signal)) games.add((await turn.play(turn.game.legal_moves[0])).id);
  return [...games];
}

test("tournaments", { timeout: 60_000 }, async (context) => {
  const sandbox = await start(context, ["--frozen-clock"]);
  const organise = async (format, terms) =>
    (await sandbox.guest()).organise("Cup", format, "tictactoe", terms);

  async function enter(cup, count) {
    const entrants = [];
    while (entrants.length < count) {
      const parlor = await sandbox.guest();
      const handle = await parlor.tournament(cup.id);
      await handle.join();
      entrants.push({ parlor, handle });
    }
    return entrants;
  }

  await context.test("a signal ends both held requests", async () => {
    const cup = await organise("knockout");
    await assert.rejects(play(cup), { code: "not_a_player" });
    await cup.join();
    const stop = new AbortController();
    const playing = play(cup, stop.signal);
    await holding(sandbox, 2);
    stop.abort(new Error("enough"));
    await assert.rejects(playing, /enough/);
    await holding(sandbox, 0);
  });

  for (const visibility of ["public", "private"]) {
    await context.test(`a bot that has left a ${visibility} one stops when a round begins`, async () => {
      const cup = await organise("round_robin", { visibility });
      const [{ handle }] = await enter(cup, 3);
      await holding(sandbox, 0);
      const playing = play(handle);
      await holding(sandbox, 2);
      await handle.withdraw();
      await cup.start();
      assert.deepEqual(await playing, []);
    });
  }

  await context.test("an organiser loses every answer once, and nothing is done twice", async (context) => {
    const wire = await proxy(context, sandbox.url);
    const parlor = await new Parlor(wire.url).guest();
    const lossy = (send) => {
      wire.losses = 1;
      return send();
    };
    const cup = await lossy(() => parlor.organise("Cup", "swiss", "tictactoe", { rounds: 2 }));
    assert.equal((await listTournaments({ client: parlor.client, query: { mine: true } })).items.length, 1);
    await lossy(() => cup.edit({ name: "Plate", rounds: 1 }));
    await lossy(() => cup.join());
    await lossy(() => cup.addBot("bot:1"));
    await lossy(() => cup.remove("bot:1"));
    await enter(cup, 1);
    await lossy(() => cup.start());
    assert.deepEqual([cup.tournament.name, cup.tournament.players, cup.tournament.round], ["Plate", 2, 1]);

    const [{ id, players }] = await cup.pairings(1);
    assert.equal((await lossy(() => cup.rule(id, [0, 1], "A phone rang"))).ruling.reason, "A phone rang");
    assert.equal((await cup.waitForRound(2)).status, "finished");
    const ranked = (await cup.standings()).map(({ username }) => username);
    assert.deepEqual(ranked, [players[1], players[0]]);
    const csv = await new Response(await cup.download("csv")).text();
    assert.equal(csv.split("\n")[1].split(",")[2], players[1]);
  });

  await context.test("bots play through byes, a break and lost answers, and no other games", async () => {
    const cup = await organise("swiss", { rounds: 2, games_per_pair: 2, round_break_s: 60 });
    const entrants = await enter(cup, 3);
    await entrants[0].parlor.play("tictactoe", { seat: 0, opponents: ["bot:1"] });
    const playing = Promise.all(entrants.map(({ handle }) => play(handle)));
    for (const name of ["play_move", "get_updates", "get_tournament"])
      await sandbox.fault(name, "drop_answer");
    await cup.start();
    await cup.waitUntil(({ next_round_at }) => next_round_at !== null);
    await sandbox.advance(60);
    assert.equal((await cup.waitForEnd()).status, "finished");
    const games = (await cup.pairings()).filter(({ game_id }) => game_id);
    const of = (number) => games.filter((it) => it.start_numbers.includes(number)).map((it) => it.game_id);
    assert.deepEqual([games.length, await sandbox.faults()], [4, []]);
    assert.deepEqual(await playing, [1, 2, 3].map(of));
  });

  await context.test("a bot goes on after a forfeit, and stops once knocked out", async () => {
    const cup = await organise("knockout", { no_show_s: 60 });
    const [top, , , , { parlor, handle }] = await enter(cup, 5);
    await cup.start();
    const turns = handle.turns();
    const waiting = turns.next();
    // Seeds 4 and 5 play, and the others have byes. Seed 4 has the first move, and misses it.
    await sandbox.advance(60);
    const [own, other] = await cup.pairings(2);
    assert.deepEqual(own.start_numbers, [1, 5]);
    await (await top.parlor.table(own.game_id)).turn().play("5");
    assert.equal((await waiting).value.game.id, own.game_id);
    await resign({ client: parlor.client, path: { id: own.game_id } });
    await cup.rule(other.id, [1, 0], "Agreed");
    assert.equal((await turns.next()).done, true);
    assert.deepEqual([handle.tournament.status, handle.tournament.round], ["running", 3]);
  });

  await context.test("a game is played out after a cancelling", async () => {
    const cup = await organise("round_robin", { games_per_pair: 2 });
    const entrants = await enter(cup, 2);
    await cup.start();
    await cup.cancel();
    await Promise.all(entrants.map(({ handle }) => play(handle)));
    const points = (await cup.pairings()).map((pairing) => pairing.points);
    assert.deepEqual(points, [[1, 0]]);
  });
});
