import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  becomes,
  cell,
  choose,
  downloaded,
  inspect,
  movesOf,
  panel,
  parlor,
  press,
  sees,
  startGame,
} from "./browser.mjs";

/** O answers a corner with an edge, which loses. */
const EDGE_LOSES = { opponents: ["bot:1"], moves: ["1", "2", "5", "3", "9"] };

const graph = (page) => page.getByRole("slider", { name: "Chance of winning" });
const plyOf = (page) => () => graph(page).getAttribute("aria-valuenow");

test("a game is reviewed, read by a visitor, and tried again from its blunder", async (context) => {
  const world = await parlor(context);
  const north = await world.guest("north");
  const id = await startGame([north], "tictactoe", EDGE_LOSES);
  const page = await world.open(`games/${id}`, north);
  const visitor = await world.open(`games/${id}`);
  await sees(visitor, "to have the computer review this game");

  // The page is held at two moves, however quick the server is.
  let isHeld = true;
  await page.route(/\/review(\?|$)/, async (route) => {
    if (!isHeld) return route.continue();
    const review = await north.review(id);
    await route.fulfill({ json: { ...review, status: "running", moves: review.moves.slice(0, 2) } });
  });
  await press(page, "Review the game");
  await sees(page, "Reviewed 2 of 5 moves");
  isHeld = false;
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  const counts = panel(page, "Review").getByRole("row", { name: "Beginner bot" }).getByRole("cell");
  assert.deepEqual(await counts.allTextContents(), ["55%", "0", "0", "1"]);
  assert.equal(await panel(page, "Moves").getByRole("button", { name: "blunder" }).textContent(), "2??");
  assert.equal(await page.getByRole("button", { name: "Export with the review" }).count(), 0);

  await page.keyboard.press("ArrowDown");
  await becomes(plyOf(page), "4");
  await page.keyboard.press("Home");
  await becomes(plyOf(page), "0");
  const { width } = await graph(page).boundingBox();
  await graph(page).click({ position: { x: 0.4 * width, y: 20 } });
  await sees(page, "2?? was a blunder.");
  await sees(page, "Better was 5.");
  await sees(page, "It turned a draw into a loss.");
  assert.match(await cell(page, 5).getAttribute("aria-label"), /empty, better move/);
  await inspect(page, "review");

  await visitor.reload();
  await press(visitor, "First error");
  await press(visitor, "Try it again");
  await choose(visitor, { opponent: "bot:4" });
  await press(visitor, "Play on");
  await sees(visitor, "Your move");
  await sees(visitor, "Master bot");
  assert.equal(await panel(visitor, "Review").count(), 0);
  const tokens = JSON.parse(await visitor.evaluate(() => localStorage.getItem("parlor.tokens")));
  const guest = new api.Parlor(world.sandbox.url, { tokens });
  const { game } = await guest.table(visitor.url().split("/").pop());
  assert.deepEqual([game.you, game.state.board.replace(/[^XO]/g, "")], [1, "X"]);
  assert.equal((await movesOf(guest, game.id))[0].move, "1");
  assert.deepEqual((await api.listSavedGames({ client: guest.client })).items, []);
});

test("an imported game of chess shows the better move, and is exported with its review", async (context) => {
  const world = await parlor(context);
  const north = await world.guest("north");
  // Each search ends at once, since it finds a mate or a dead draw.
  const file = '[White "<b>north</b>"] [FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"] 1. Qf7 1/2-1/2';
  const report = await api.importGames({
    client: north.client,
    query: { kind: "chess" },
    body: new Blob([file]),
  });
  const { id } = report.imported[0];
  await north.review(id, { saved: true });
  const page = await world.open(`saved/${id}`, north);
  await sees(page, "Better was Qf8#.");
  await page.getByRole("img", { name: "Better move: f1 to f8" }).waitFor();
  await page.getByRole("rowheader", { name: "<b>north</b>" }).waitFor();
  assert.match((await downloaded(page, "Export with the review")).text, /1\. Qf7 \$4 .*\(1\. Qf8#/s);
  await press(page, "Try it again");
  await press(page, "Play on");
  await sees(page, "Your move");
  assert.match(await cell(page, "f1").getAttribute("aria-label"), /queen/);
});
