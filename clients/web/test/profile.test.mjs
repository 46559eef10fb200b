import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  becomes,
  choose,
  downloaded,
  fill,
  inspect,
  noLongerSees,
  PASSWORD,
  panel,
  parlor,
  press,
  sees,
  startGame,
} from "./browser.mjs";

test("a player is found, and its profile has its ratings, its games and ways to meet or avoid it", async (context) => {
  const world = await parlor(context);
  const [north, south, east] = await Promise.all(["north", "dél", "east"].map(world.member));
  for (const [winner, loser] of [
    [south, north],
    [south, north],
    [north, south],
    [south, east],
  ]) {
    const id = await startGame([winner, loser], "chess", { rated: true });
    await api.resign({ client: loser.client, path: { id } });
  }
  await api.updateMe({ client: south.client, body: { bot_account: true, current_password: PASSWORD } });
  await Promise.all([south.challenge("reversi"), east.challenge("tictactoe")]);
  const page = await world.open("rankings", north);
  const ranked = panel(page, "Leaderboard").getByRole("link");
  await becomes(() => ranked.allInnerTexts(), ["north", "east"]);
  await page.getByLabel("With bot accounts").click();
  await becomes(() => ranked.allInnerTexts(), ["dél", "north", "east"]);
  await sees(page, "A rating with ? is provisional");

  await page.getByRole("link", { name: "Players" }).click();
  await fill(page, { "Find a player": "DÉ" });
  await becomes(() => panel(page, "Found").getByRole("link").count(), 1);
  await page.getByRole("link", { name: "Bot badge dél" }).click();
  await sees(panel(page, "Head to head"), "You won 1, drew 0 and lost 2");
  const { rating } = (await api.getMe({ client: south.client })).records[0];
  await page.getByRole("img", { name: `Chess: from 1500 to ${rating} in 4 rated games` }).waitFor();
  // The line starts at the first rating, and a win leads up.
  const points = (await page.locator(".chart polyline").getAttribute("points")).split(" ");
  const heights = points.map((point) => -point.split(",")[1]);
  assert.deepEqual(
    heights.slice(1).map((height, index) => height > heights[index]),
    [true, true, false, true],
  );
  await sees(page.getByLabel("Records"), `${rating}?`);
  await becomes(() => panel(page, "Recent games").getByRole("listitem").count(), 4);
  assert.equal(await panel(page, "Moderation").count(), 0);
  await inspect(page, "profile");
  const file = await downloaded(page, "Download");
  assert.deepEqual([file.name, file.text.match(/^\[Event /gm).length], ["dél-chess.pgn", 4]);
  await choose(page, { kind: "reversi" });
  await press(page, "Download");
  await sees(page, "has finished no game of Reversi");

  await press(page, "Block");
  await sees(page, "You have blocked this player");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await sees(panel(page, "Open tables"), "with east");
  assert.equal(await panel(page, "Open tables").getByRole("listitem").count(), 1);
  await page.getByRole("navigation").getByRole("link", { name: "north" }).click();
  await press(panel(page, "Blocked players"), "Unblock");
  await noLongerSees(page, "dél");

  await api.blockUser({ client: east.client, path: { username: "north" } });
  for (const name of ["east", "dél"]) {
    await page.goto(`${world.sandbox.url}/#/players/${name}`);
    await page.getByRole("heading", { level: 1, name }).waitFor();
    await press(page, "Challenge");
    await press(page, "Play");
    await sees(page, name === "east" ? "one of you has blocked the other" : "Waiting for players");
  }
  assert.equal(
    (await api.getInbox({ client: south.client })).challenges.filter(({ creator }) => creator === "north")
      .length,
    1,
  );
});
