import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import * as api from "parlor-client";
import { start } from "./support.mjs";

test("every kind is played to its end", async (context) => {
  const parlor = await (await start(context)).guest();
  const { client } = parlor;
  for (const setup of [
    "chess",
    "reversi",
    "tictactoe",
    { kind: "holdem", deals: 5 },
    { kind: "ulti", deals: 1 },
  ]) {
    const opponents = Array(setup.kind === "ulti" ? 2 : 1).fill("bot:1");
    const table = await parlor.play(setup, { opponents, seed: 1 });
    for await (const turn of table.turns()) await turn.play(turn.game.legal_moves[0]);
    const path = { id: table.game.id };
    let plies = 0;
    for await (const move of parlor.pages((cursor) =>
      api.listMoves({ client, path, query: { cursor, limit: 3 } }),
    )) {
      assert.equal(move.ply, ++plies);
    }
    assert.equal(plies, table.game.result.plies);
    assert.match(await api.getBoard({ client, path }), /Score/);
  }
});

test("a refusal is an exception with its code, and a late move is dropped", async (context) => {
  const sandbox = await start(context, ["--frozen-clock"]);
  const parlor = await sandbox.guest();
  const table = await parlor.play("chess", { seat: 0, opponents: ["bot:1"], clock: { initial_s: 5 } });
  const turn = (await table.turns().next()).value;
  await assert.rejects(turn.play("e5"), { name: "ParlorError", status: 422, code: "illegal_move" });
  await sandbox.advance(5);
  assert.equal((await turn.play("e4")).status, "aborted");
});

test("turns end for a seat that has left a game that goes on", async () => {
  const playing = { id: "some", status: "active", you: 0, legal_moves: ["pass"], players: [{ left: false }] };
  const answers = [
    Response.json(playing),
    Response.json({ code: "not_a_player" }, { status: 403 }),
    Response.json({ ...playing, legal_moves: [], players: [{ left: true }] }),
  ];
  const parlor = new api.Parlor("http://127.0.0.1", { fetch: async () => answers.shift(), patienceMs: 0 });
  const table = await parlor.table("some");
  for await (const turn of table.turns()) await turn.play("pass");
  assert.deepEqual([answers, table.game.status], [[], "active"]);
});

test("files go in and out", async (context) => {
  const { client } = await (await start(context)).guest();
  const body = new Blob([Buffer.from('[White "Réti"]\n1. Nf3', "latin1")]);
  const { imported } = await api.importGames({ client, query: { kind: "chess" }, body });
  assert.match(await api.exportSavedGame({ client, path: { id: imported[0].id } }), /Réti/);

  const german = new Blob([Buffer.from('[White "Hélène"]\n[Round 3]\n1. e4 e5 2. Se2', "latin1")]);
  const query = { kind: "chess", charset: "latin1", pieces: "de" };
  const report = await api.importGames({ client, query, body: german });
  assert.deepEqual(
    [report.charset, report.imported[0].name, report.notes[0].line],
    ["windows-1252", "Hélène", 2],
  );
  const reversi = await api.importGames({ client, query: { kind: "reversi" }, body: new Blob(["f5"]) });
  const path = { id: reversi.imported[0].id };
  assert.match(await api.exportSavedGame({ client, path, query: { format: "ggf" } }), /B\[f5\]/);
});

test("a game gets through a 304, a lost answer, an expired token and a restart", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  const flags = ["--database", `sqlite://${folder}/games.db`, "--access-token-s", "1"];
  const first = await start(context, flags);
  const statuses = [];
  let losses = 0;
  const wire = async (request) => {
    const response = await fetch(request);
    statuses.push(response.status);
    if (losses-- > 0) throw new TypeError("lost");
    return response;
  };
  const parlor = await new api.Parlor(first.url, { fetch: wire }).guest();
  const table = await parlor.play("reversi", { seat: 0, opponents: ["bot:1"] });
  assert.deepEqual((await parlor.table(table.game.id)).game, table.game);
  assert.equal(statuses.at(-1), 304);

  let restarted;
  const mishaps = [
    () => {
      losses = 1;
    },
    () => sleep(2100),
    async () => {
      await first.stop("SIGKILL");
      restarted = sleep(300).then(() => start(context, flags, new URL(first.url).host));
    },
  ];
  for await (const turn of table.turns()) {
    await mishaps.shift()?.();
    await turn.play(turn.game.legal_moves[0]);
  }
  await (await restarted).stop();
  rmSync(folder, { recursive: true });
  assert.ok(statuses.includes(401));
  assert.equal(table.game.result.termination, "completed");
});

test("Retry-After is honoured, and an unsafe request is not repeated", async (context) => {
  const [pauses, statuses] = [[], [429, 503, 200, 503, 200]];
  const { setTimeout } = globalThis;
  // The longer timers are the requests' timeouts.
  context.mock.method(globalThis, "setTimeout", (resume, delay) =>
    delay < 10_000 ? resume(pauses.push(delay)) : setTimeout(resume, delay),
  );
  const answer = async () =>
    Response.json(
      { items: [], code: "unavailable" },
      { status: statuses.shift(), headers: { "Retry-After": "3" } },
    );
  const { client } = new api.Parlor("http://127.0.0.1", { fetch: answer });
  assert.deepEqual((await api.listGames({ client })).items, []);
  await assert.rejects(api.resign({ client, path: { id: "some" } }), { code: "unavailable" });
  assert.deepEqual([pauses, statuses], [[3000, 3000], [200]]);
});
