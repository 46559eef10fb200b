// The TypeScript SDK in Chromium, on the example page, from another origin and over HTTP/1.1.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { test } from "node:test";
import * as api from "../../typescript/dist/index.js";
import { holding, mock, pair } from "../../typescript/test/support.mjs";
import { inspect, parlor, sees } from "./browser.mjs";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript" };

/** A sandbox with two players, and a way to open the example page. */
async function example(context) {
  const { sandbox, visit } = await parlor(context);
  const files = await mock(context, async (request, response) => {
    const path = join(import.meta.dirname, "../..", new URL(request.url, files.url).pathname);
    response.setHeader("Content-Type", TYPES[extname(path)]).end(await readFile(path));
  });
  const open = () => visit(`${files.url}/examples/watch.html?server=${sandbox.url}`);
  return { sandbox, open, players: [await sandbox.guest("north"), await sandbox.guest("south")] };
}

test("a page follows 20 games with one held request, and shows each move", async (context) => {
  const { sandbox, open, players } = await example(context);
  const ids = [];
  while (ids.length < 20) ids.push(await pair(...players));
  const page = await open();
  await sees(page, "Games followed: 20");
  const shows = (id, text) => page.locator(`[id="${id}"]`).getByText(text, { exact: true }).waitFor();
  const openings = [
    ["e4", "c5"],
    ["d4", "Nf6"],
    ["c4", "e5"],
  ];
  for (const seat of [0, 1]) {
    for (const [index, id] of ids.entries()) {
      const moves = openings[index % openings.length].slice(0, seat + 1);
      await holding(sandbox, 1);
      await api.playMove({ client: players[seat].client, path: { id }, body: { move: moves[seat] } });
      await shows(id, moves.join(" "));
    }
  }
  const request = { client: players[0].client, path: { id: ids[19] } };
  await api.sendMessage({ ...request, body: { text: "<img src=x> <b>Good luck</b>" } });
  await shows(ids[19], "north: <img src=x> <b>Good luck</b>");
  await api.resign(request);
  await shows(ids[19], "d4 Nf6 (resignation)");
  await holding(sandbox, 1);
  await inspect(page, "watch");
});

test("held requests for one URL don't queue behind the browser's cache", async (context) => {
  const { sandbox, open, players } = await example(context);
  const page = await open();
  await holding(sandbox, 1);
  const id = await pair(...players);
  const plies = page.evaluate(
    async ([url, id]) => {
      const { getGame, Parlor } = await import("parlor-client");
      const request = { client: new Parlor(url).client, path: { id }, query: { after_version: 0, wait: 60 } };
      return Promise.all([1, 2, 3].map(async () => (await getGame(request)).ply));
    },
    [sandbox.url, id],
  );
  await holding(sandbox, 4);
  await api.playMove({ client: players[0].client, path: { id }, body: { move: "e4" } });
  assert.deepEqual(await plies, [1, 1, 1]);
});
