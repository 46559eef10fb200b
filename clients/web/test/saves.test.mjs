import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  choose,
  downloaded,
  inspect,
  noLongerSees,
  parlor,
  play,
  press,
  sees,
  startGame,
} from "./browser.mjs";

const rows = (page) => page.getByRole("region", { name: "Mine" }).getByRole("listitem");
const optionsOf = (page, label) => page.getByLabel(label).locator("option").allTextContents();

async function upload(page, text) {
  const file = { name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByLabel("Files", { exact: true }).setInputFiles(file);
  await press(page, "Import");
}

async function imported({ client }, text) {
  return (await api.importGames({ client, body: new Blob([text]), query: { kind: "chess" } })).imported[0];
}

test("211 imported games are told apart, searched, paged and deleted", async (context) => {
  const page = await (await parlor(context)).open("saved");
  const game = (_, index) =>
    `[Event "${index < 30 ? "Spring" : "Winter"} Open"] [Date "${1800 + index}.03.??"] [White "<i>Ann</i>"] [Black "Bob"]
    1. e4 e5 ${index % 2 ? "1-0" : "1/2-1/2"}\n`;
  await upload(page, `${Array.from({ length: 211 }, game).join("")}[White "Cy"]\n1. e4 e5 2. Ke3 *`);
  await sees(page, "211 games imported, 1 left out.");
  await sees(page, "Game 212, line 424");
  await sees(page, /^“Ke3”: a king can't move from e1 to e3\.$/);
  assert.match(
    await rows(page).first().innerText(),
    /<i>Ann<\/i> – Bob\s+Mar 2010 · Winter Open · Chess\s+½–½/,
  );
  await rows(page).first().getByRole("checkbox").check();
  await inspect(page, "saves");
  await press(page, "Delete 1 game");
  await noLongerSees(page, "Mar 2010");
  await noLongerSees(page, "211 games imported");

  await page.getByLabel("Search").fill("spring");
  await sees(page, "Mar 1829");
  await press(page, "Next");
  await rows(page).filter({ hasText: "Mar 1800" }).getByRole("link").click();
  await sees(page, "Play on from here");
  await page.goBack();
  await sees(page, "Mar 1800");
  assert.equal(await page.getByLabel("Search").inputValue(), "spring");
  await page.getByLabel("All on this page").check();
  await press(page, "Delete 5 games");
  await sees(page, "Mar 1829");
  await choose(page, { game: "reversi" });
  await sees(page, "No saved game fits.");

  await upload(page, " ");
  await sees(page, "There is no game in it.");
});

test("an import is resumed in private, and not from a final position", async (context) => {
  const world = await parlor(context);
  const [north, south] = await Promise.all(["north", "south"].map(world.guest));
  const { id } = await imported(
    north,
    '[Event "Club night"] [White "north"] [Black "south"] 1. f3 e5 2. g4 Qh4# 0-1',
  );
  const page = await world.open(`saved/${id}`, north);
  await sees(page, "The game is over here.");
  assert.equal(await page.getByRole("button", { name: "Resume" }).count(), 0);
  await press(page, "Back");
  await sees(page, "Who can watch");
  await inspect(page, "save");
  assert.doesNotMatch((await optionsOf(page, "Against")).join(), /before|lobby/);
  assert.deepEqual(await optionsOf(page, "My side"), ["Random", "White", "Black"]);
  await choose(page, { opponent: "person" });
  await page.getByLabel("Their name").fill("south");
  await press(page, "Resume");
  await sees(page, "Only the players can see the game");
  await inspect(page, "invitation-resumed");

  await page.goBack();
  await press(page, "Back");
  await choose(page, { seat: "1" });
  await press(page, "Resume");
  await sees(page, "Your move");
  const path = { id: page.url().split("/").pop() };
  await assert.rejects(api.getGame({ client: south.client, path }), { code: "not_found" });
});

test("a game's save is renamed, exported, resumed as before and deleted", async (context) => {
  const world = await parlor(context);
  const [north, south] = await Promise.all(["north", "south"].map(world.guest));
  const game_id = await startGame([north, south], "chess");
  await play(north, game_id, "e4");
  await api.saveGame({ client: north.client, body: { game_id } });
  const page = await world.open("saved", north);
  await sees(page, "north – south");
  assert.doesNotMatch(await page.locator("main").innerText(), /\bply\b/);
  await page.getByRole("link", { name: "Chess" }).click();
  await page.getByLabel("Name", { exact: true }).fill("King's pawn");
  await press(page, "Rename");
  await page.getByRole("heading", { name: "King's pawn" }).waitFor();
  assert.match((await downloaded(page, "Export")).text, /1\. e4/);
  await press(page, "Resume");
  await page
    .getByRole("listitem")
    .filter({ hasText: /south.*Black.*Invited/ })
    .waitFor();
  await page.goBack();
  await press(page, "Delete");
  await sees(page, "Save a game at its table");
});

test("a reversi game and its save are exported as GGF too", async (context) => {
  const world = await parlor(context);
  const [north, south] = await Promise.all(["north", "south"].map(world.guest));
  const game_id = await startGame([north, south], "reversi");
  await play(north, game_id, "f5");
  const { id } = await api.saveGame({ client: north.client, body: { game_id, name: "Opening" } });
  for (const [path, name] of [
    [`games/${game_id}`, `${game_id}.ggf`],
    [`saved/${id}`, "Opening.ggf"],
  ]) {
    const page = await world.open(path, north);
    const file = await downloaded(page, "Export as GGF");
    assert.equal(file.name, name);
    assert.match(file.text, /^\(;GM\[Othello\].*B\[f5/);
  }
});

test("a card game's save lists its seats in order, and says what it keeps", async (context) => {
  const world = await parlor(context);
  const [north, south] = await Promise.all(["north", "south"].map(world.guest));
  const game_id = await startGame([north, south], { kind: "holdem", stacks: [700, 900] });
  const { turn } = await api.getGame({ client: north.client, path: { id: game_id } });
  await play([north, south][turn], game_id, "fold");
  const { id } = await api.saveGame({ client: south.client, body: { game_id } });
  const page = await world.open(`saved/${id}`, south);
  await sees(page, "keeps the chips from before hand 2, but no cards or moves");
  const seats = await page.getByRole("region", { name: "Chips" }).getByRole("listitem").allTextContents();
  const won = turn === 0 ? -5 : 5;
  assert.deepEqual(seats, [`northSeat 1${700 + won}`, `southSeat 2${900 - won}`]);
  assert.equal(await page.locator("[data-game]").count(), 0);
  await inspect(page, "save-cards");
  await press(page, "Resume");
  await sees(page, "Waiting for players");
});
