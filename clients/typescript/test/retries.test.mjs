// The client against a sandbox's faults.

import assert from "node:assert/strict";
import { after, afterEach, beforeEach, test } from "node:test";
import * as api from "parlor-client";
import { Sandbox } from "parlor-client/sandbox";

const sandbox = await Sandbox.start(["--frozen-clock"]);
beforeEach(() => sandbox.reset());
afterEach(async () => assert.deepEqual(await sandbox.faults(), [], "a fault never struck"));
after(() => sandbox.stop("SIGKILL"));

/** Gives the moves that stand after the bot's answer. */
async function playE4(parlor) {
  const table = await parlor.play("chess", { seat: 0, opponents: ["bot:1"], script: ["e5"] });
  await table.turn().play("e4", { wait: 30 });
  const { items } = await api.listMoves({ client: parlor.client, path: { id: table.game.id } });
  return items.map(({ move }) => move);
}

for (const fault of ["unavailable", "rate_limited", "expired_token", "drop_answer"]) {
  test(`after ${fault}, a move is played once`, async () => {
    await sandbox.fault("play_move", fault);
    assert.deepEqual(await playE4(await sandbox.guest()), ["e2e4", "e7e5"]);
  });
}

test("a login outlives a refresh whose answer is lost", async () => {
  const parlor = await sandbox.guest();
  const old = parlor.session.tokens.refresh_token;
  await sandbox.fault("play_move", "expired_token");
  await sandbox.fault("refresh", "drop_answer");
  assert.deepEqual(await playE4(parlor), ["e2e4", "e7e5"]);
  assert.notEqual(parlor.session.tokens.refresh_token, old);
});

test("an answer that takes too long is asked for again", { timeout: 50_000 }, async () => {
  const { client } = new api.Parlor(sandbox.url, { timeoutMs: 1000 });
  await sandbox.fault("list_games", "delay", { delay_ms: 60_000 });
  assert.deepEqual((await api.listGames({ client })).items, []);
});

test("what a lost answer had made is made once", async () => {
  const parlor = await sandbox.guest();
  const { client } = parlor;
  await sandbox.fault("create_challenge", "drop_answer", { times: 2 });
  await sandbox.fault("import_games", "drop_answer");
  await parlor.play("chess", { seat: 0, opponents: ["bot:1"] });
  await api.importGames({ client, query: { kind: "chess" }, body: new Blob(["1. e4"]) });
  assert.equal((await api.listGames({ client })).items.length, 1);
  assert.equal((await api.listSavedGames({ client })).items.length, 1);
});

test("what is not safe to repeat is left to the caller", async () => {
  const parlor = await sandbox.guest();
  const { id } = (await parlor.play("chess", { seat: 0, opponents: ["bot:1"] })).game;
  await sandbox.fault("resign", "unavailable");
  await assert.rejects(api.resign({ client: parlor.client, path: { id } }), { code: "unavailable" });
  assert.equal((await parlor.table(id)).game.status, "active");
});
