import assert from "node:assert/strict";
import { test } from "node:test";
import { Parlor, saveGame } from "parlor-client";
import { mock, reply, start } from "./support.mjs";

/** O answers a corner with an edge, which loses. */
const TERMS = { seat: 0, opponents: ["bot:1"], moves: ["1", "2", "5", "3", "9"] };

test("a game and its save are reviewed, even if the answer to the asking is lost", async (context) => {
  const sandbox = await start(context);
  const parlor = await sandbox.guest();
  const { game } = await parlor.play("tictactoe", TERMS);
  const save = await saveGame({ client: parlor.client, body: { game_id: game.id } });
  await sandbox.fault("review_game", "drop_answer");
  await sandbox.fault("review_saved_game", "drop_answer");
  const review = await parlor.review(game.id);
  assert.deepEqual(
    review.moves.map(({ judgement }) => judgement),
    [null, "blunder", null, null, null],
  );
  assert.deepEqual(await parlor.review(save.id, { saved: true }), review);
  assert.deepEqual(await sandbox.faults(), []);

  const active = await parlor.play("tictactoe", { seat: 0, opponents: ["bot:1"] });
  await assert.rejects(parlor.review(active.game.id), { code: "game_not_over" });
});

test("a review is waited for until it is done, or until the signal", async (context) => {
  const stop = new AbortController();
  const { url, seen } = await mock(context, (_, response, number) => {
    if (number === 5) stop.abort();
    else reply(response, 200, { status: number === 3 ? "done" : "running" });
  });
  const parlor = new Parlor(url);
  assert.equal((await parlor.review("g")).status, "done");
  assert.deepEqual(
    seen.map((request) => `${request.method} ${request.url}`),
    ["POST /v1/games/g/review", ...Array(2).fill("GET /v1/games/g/review?wait=30")],
  );
  await assert.rejects(parlor.review("g", { signal: stop.signal }), { name: "AbortError" });
});
