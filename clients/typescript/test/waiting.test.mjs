// The requests that a game takes, with and without `wait` on its moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Parlor } from "parlor-client";
import { Sandbox } from "parlor-client/sandbox";

/**
 * A guest's table, with the method and the query of each request since the game began.
 * @param {import("node:test").TestContext} context
 * @param {"chess" | "reversi"} kind
 * @param {"south" | "bot:1"} opponent
 */
async function start(context, kind, opponent) {
  const sandbox = await Sandbox.start();
  context.after(() => sandbox.stop());
  /** @type {{ sent: string[], losses: number }} */
  const wire = { sent: [], losses: 0 };
  /** @param {Request} request */
  const record = async (request) => {
    wire.sent.push(request.method + new URL(request.url).search);
    const response = await fetch(request);
    if (wire.losses-- > 0) throw new TypeError("lost");
    return response;
  };
  const parlor = await new Parlor(sandbox.url, { fetch: record }).guest();
  const south = await sandbox.guest("south");
  const challenge = await parlor.challenge(kind, { seat: 0, opponents: [opponent], seed: 1 });
  const theirs = opponent === "south" ? await south.accept(challenge.id) : undefined;
  const ours = await parlor.started(challenge);
  wire.sent.length = 0;
  return { ours, theirs, wire };
}

/**
 * @param {AsyncGenerator<import("parlor-client").Turn> | undefined} turns
 * @returns {Promise<import("parlor-client").Turn>}
 */
const next = async (turns) => (await turns?.next())?.value;

test("with wait, a whole game takes one request a move", async (context) => {
  const { ours, wire } = await start(context, "reversi", "bot:1");
  const expected = [];
  for await (const turn of ours.turns()) {
    await turn.play(turn.game.legal_moves[0], { wait: 30 });
    expected.push("POST?wait=30");
  }
  assert.equal(ours.game.result?.termination, "completed");
  assert.deepEqual(wire.sent, expected);
});

for (const { options, move } of [{ move: "POST" }, { options: { wait: 1 }, move: "POST?wait=1" }]) {
  test(`turns go on waiting after ${move} is answered without the reply`, async (context) => {
    const { ours, theirs, wire } = await start(context, "chess", "south");
    const turns = ours.turns();
    assert.equal((await (await next(turns)).play("e4", options)).ply, 1);
    await (await next(theirs?.turns())).play("e5");
    assert.equal((await next(turns)).game.ply, 2);
    assert.deepEqual(wire.sent, [move, "GET?until=my_turn&wait=30"]);
  });
}

test("a held move whose answer is lost is played once", async (context) => {
  const { ours, wire } = await start(context, "chess", "bot:1");
  wire.losses = 1;
  assert.equal((await (await next(ours.turns())).play("e4", { wait: 30 })).ply, 2);
  assert.deepEqual(wire.sent, ["POST?wait=30", "POST?wait=30"]);
});

test("the signal of turns ends a held move, and no other", async (context) => {
  const { ours, theirs } = await start(context, "chess", "south");
  const stop = new AbortController();
  const held = (await next(ours.turns(stop.signal))).play("e4", { wait: 30 });
  const reply = await next(theirs?.turns(stop.signal));
  stop.abort();
  await assert.rejects(held, { name: "AbortError" });
  assert.equal((await reply.play("e5")).ply, 2);
});
