import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { getDrawing, isFinal, ParlorError } from "parlor-client";
import { start } from "./support.mjs";

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
// These tests run in the repository, and also beside an installed package.
const FLAGS = ["--games", ["../test-games", "../../test-games"].map(near).find(existsSync)];
const ECHO = { kind: "custom", game: "echo" };
const BOTS = { seat: 0, opponents: ["bot:1", "bot:1"] };

test("three who seek a custom game meet, and all move at once", async (context) => {
  const sandbox = await start(context, FLAGS);
  const tables = await Promise.all([1, 2, 3].map(async () => (await sandbox.guest()).seek(ECHO)));
  const playOut = async (table) => {
    for await (const turn of table.turns()) await turn.play(turn.game.you === 1 ? "2" : "1");
    return [table.game.kind, table.game.ply, table.game.result.winner];
  };
  assert.deepEqual(await Promise.all(tables.map(playOut)), Array(3).fill(["echo", 3, 1]));
});

test("options go to the game, and a view of any type comes back", async (context) => {
  const parlor = await (await start(context, FLAGS)).guest();
  for (const view of [null, false, 0, 1.5, "", "é", [], [[1], null], {}, { kind: "chess" }]) {
    const { game } = await parlor.play({ ...ECHO, options: { view } }, BOTS);
    assert.deepEqual(game.setup, { ...ECHO, seats: 3, options: { view } });
    assert.deepEqual(game.state, { ...ECHO, view });
  }
  const errors = [{ field: "setup.options", message: "not with these options" }];
  await assert.rejects(parlor.play({ ...ECHO, options: { refuse: true } }), { status: 422, errors });
});

test("a drawing is read", async (context) => {
  const parlor = await (await start(context, FLAGS)).guest();
  const { id } = (await parlor.play(ECHO, BOTS)).game;
  const plain = (label) => ({ label, color: null, move: null });
  const rows = [[{ label: "one", color: "red", move: "1" }, plain("")], [plain("2")]];
  assert.deepEqual(await getDrawing({ client: parlor.client, path: { id } }), { text: null, rows });
});

test("a fault of a game's script is final, unlike other errors of the server", () => {
  const failed = (code) => Object.assign(Object.create(ParlorError.prototype), { status: 500, code });
  assert.deepEqual([isFinal(failed("game_fault")), isFinal(failed("internal"))], [true, false]);
});
