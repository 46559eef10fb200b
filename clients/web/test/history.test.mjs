import assert from "node:assert/strict";
import { test } from "node:test";
import { api, choose, inspect, noLongerSees, parlor, press, sees, startGame } from "./browser.mjs";

/** A game that the second player resigns. */
async function beat(winner, loser, kind, terms) {
  await api.resign({ client: loser.client, path: { id: await startGame([winner, loser], kind, terms) } });
}

/** Waits until a list has just so many rows. */
async function hasRows(rows, count) {
  await rows.nth(count).waitFor({ state: "detached" });
  if (count > 0) await rows.nth(count - 1).waitFor();
}

test("a player's finished games are paged and filtered, and the address keeps both", async (context) => {
  const world = await parlor(context);
  const [north, south, east] = await Promise.all(["north", "south", "east"].map(world.member));
  await Promise.all(Array.from({ length: 20 }, () => beat(north, east, "tictactoe")));
  const { game_id } = await north.challenge("reversi", { seat: 0, opponents: ["bot:2"] });
  const { result } = await api.resign({ client: north.client, path: { id: game_id } });
  await beat(south, north, "chess", { rated: true });
  const page = await world.open("history", north);
  const rows = page.getByRole("region", { name: "Finished games" }).getByRole("listitem");
  assert.match(
    await rows.first().innerText(),
    /^Lost\s+Chess with south\s+You lost.* \d{4}, .*-162\s+1338$/s,
  );
  assert.match(await page.getByLabel("Records").innerText(), /1338.*Unrated.*20 won/s);
  await inspect(page, "history");

  await press(page, "Next");
  await hasRows(rows, 2);
  await rows.first().getByRole("link").click();
  await sees(page, "Rematch");
  await page.goBack();
  await hasRows(rows, 2);
  await choose(page, { outcome: "loss" });
  await sees(page, "Reversi with Club bot");
  await page.getByLabel("Opponent").fill("club bot");
  await noLongerSees(page, "Chess with south");
  await page.reload();
  await sees(page, "Reversi with Club bot");
  await hasRows(rows, 1);
  assert.equal(await page.getByLabel("Opponent").inputValue(), "club bot");

  const day = await page.evaluate((time) => new Date(time).toLocaleDateString("sv"), result.finished_at);
  for (const [query, count] of [
    ["rated=yes", 1],
    ["to=2001-01-01", 0],
    [`game=reversi&from=${day}&to=${day}`, 1],
    ["from=2199-01-01", 0],
    ["outcome=win", 20],
    ["opponent=nobody", 0],
  ]) {
    await page.goto(`${world.sandbox.url}/#/history?${query}`);
    await hasRows(rows, count);
  }
  await page.goto(`${world.sandbox.url}/#/history?player=SOUTH`);
  await sees(page, "Games of south");
  assert.match(await rows.first().innerText(), /^Won\s+Chess with north\s+south won.*\+162/s);
  await page.goto(`${world.sandbox.url}/#/history?player=nobody`);
  await sees(page, "Nobody here has that name.");
});

test("the rankings are paged, and rate only those who have played a rated game", async (context) => {
  const world = await parlor(context);
  const [north, south] = await Promise.all(["north", "south"].map(world.member));
  await beat(north, south, "chess", { rated: true });
  const play = async (_, index) => beat(north, await world.guest(`guest${index}`), "chess");
  await Promise.all(Array.from({ length: 20 }, play));
  const page = await world.open("rankings");
  const board = page.getByRole("region", { name: "Leaderboard" });
  const rows = board.locator("tbody tr");
  await hasRows(rows, 20);
  assert.match(await rows.first().innerText(), /north\s+1662\?\s+2100/);
  assert.match(await board.innerText(), /unrated/);
  assert.doesNotMatch(await board.innerText(), /1500/);
  await inspect(page, "rankings");
  await press(board, "Next");
  await hasRows(rows, 2);
  await press(board, "Previous");
  await hasRows(rows, 20);
  await press(page, "By rating");
  await hasRows(rows, 2);
  await board.getByRole("link", { name: "south" }).click();
  await page.waitForURL(/#\/players\/south$/);
  await page.goBack();
  await page.getByRole("button", { name: "By rating", pressed: true }).waitFor();
});
