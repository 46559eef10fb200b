import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

test("a game's styles reach only its own board", () => {
  const games = join(import.meta.dirname, "../src/games");
  const sheets = readdirSync(games, { recursive: true }).filter((path) => /\/.*\.css$/.test(path));
  assert.ok(sheets.length >= 5);
  for (const sheet of sheets) {
    const outermost = readFileSync(join(games, sheet), "utf8").match(/^[^\s}/].*/gm);
    assert.deepEqual(outermost, [`:where([data-game="${sheet.split("/")[0]}"]) {`], sheet);
  }
});
