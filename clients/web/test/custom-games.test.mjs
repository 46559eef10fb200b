// The examples, and a custom game's way through the pages.

import assert from "node:assert/strict";
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  api,
  becomes,
  cell,
  choose,
  fitsPhone,
  inspect,
  movesOf,
  noLongerSees,
  play,
  playOut,
  press,
  reaches,
  sees,
  settled,
  startGame,
} from "./browser.mjs";
import { customParlor, drawnText, moveButton, openGame } from "./custom.mjs";

const CLOCK = { initial_s: 600, increment_s: 5 };
const shows = (page, name) => page.getByRole("button", { name, exact: true }).waitFor();
const waitsFor = (page, name) => page.locator("h1 .status", { hasText: name }).waitFor();

test("Connect Four is played by mouse and keyboard, saved, and resumed", async (context) => {
  const { world, users, id, page } = await openGame(context, { game: "connect-four" }, { clock: CLOCK });
  const reply = async (move) => {
    await waitsFor(page, "south");
    await play(users[1], id, move);
    await sees(page, "Your move");
  };
  await cell(page, "1,4").click();
  await reply("5");
  await shows(page, "Row 6, column 4, red, plays 4, possible move");
  await shows(page, "Row 6, column 5, yellow, plays 5, possible move");
  assert.equal(await page.locator("[data-move]").count(), 0);
  await settled(page);
  for (const key of ["ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await reply("3");
  await inspect(page, "connect-four");
  await fitsPhone(page);
  assert.deepEqual(
    (await movesOf(users[0], id)).map(({ move }) => move),
    ["4", "5", "3", "3"],
  );

  await press(page, "Save this position");
  await sees(page, "Saved as “Connect Four, after 3”");
  const [save] = (await api.listSavedGames({ client: users[0].client })).items;
  await page.goto(`${world.sandbox.url}/#/saved/${save.id}`);
  await shows(page, "Row 5, column 3, yellow");
  await press(page, "Back");
  await shows(page, "Row 5, column 3, empty");
  await choose(page, { opponent: "link" });
  await press(page, "Resume");
  await sees(page, "Connect Four at your table");
  assert.deepEqual(JSON.parse(await drawnText(page)).columns, [[], [], [0], [0], [1], [], []]);
  await inspect(page, "custom-invitation");
});

test("the form starts Pig with bots, and shows at the field why options won't do", async (context) => {
  const world = await customParlor(context);
  const page = await world.open("");
  await choose(page, { kind: "pig", seats: "3", seat: "0" });
  await page.getByText("Options", { exact: true }).click();
  const options = page.getByLabel("Options as JSON");
  for (const [text, refusal] of [
    ["{goal: 2}", "write a JSON object"],
    ['{"goal": 0}', "goal must be a whole number from 1 to 200"],
  ]) {
    await options.fill(text);
    await page.locator("form .main").click();
    await page.locator("details [role=alert]", { hasText: refusal }).waitFor();
    assert.equal(await options.getAttribute("aria-invalid"), "true");
  }
  await inspect(page, "custom-lobby");
  await options.fill('{"goal": 2}');
  await press(page, "Play");
  await sees(page, "First to 2");
  await playOut(page, () => page.locator("[data-move]").last().click());
  assert.equal(await page.locator(".players.many .total").count(), 3);
  await inspect(page, "pig");
});

test("in Goofspiel all bid at once, and another's bid costs no click", async (context) => {
  const { users, id, page } = await openGame(context, { game: "goofspiel", seats: 3 }, { clock: CLOCK });
  const bids = () => page.locator(".moves button").allTextContents();
  await moveButton(page, "13").hover();
  await page.mouse.down();
  await reaches(page, (await play(users[2], id, "7")).version);
  await page.mouse.up();
  await sees(page, "You bid 13.");
  await waitsFor(page, "south to move");
  await becomes(bids, ["east ?", "north 13"]);
  await play(users[1], id, "2");
  await sees(page, "were 13, 2, 7.");
  await becomes(bids, ["east 7", "north 13", "south 2"]);
  assert.equal(await page.locator("[data-move]").count(), 12);
  await inspect(page, "goofspiel");
  await fitsPhone(page);
  await api.resign({ client: users[1].client, path: { id } });
  await sees(page, "You won: a player resigned");
});

test("six play Liar's Dice, some leave, and its save can't be resumed", async (context) => {
  const setup = { game: "liars-dice", seats: 6, options: { dice: 5 } };
  const { world, users, id, page } = await openGame(context, setup, { clock: CLOCK });
  await becomes(() => page.locator("[data-move]").count(), 180);
  await inspect(page, "liars-dice");
  // The view changes, and the ply does not.
  await api.resign({ client: users[5].client, path: { id } });
  await sees(page, "Player 6: out");
  await becomes(() => page.locator("[data-move]").count(), 150);
  await page.getByPlaceholder("Find one of 150 moves").fill("3X");
  await settled(page);
  for (const key of ["Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await sees(page, "Player 1 bids 3x2.");

  await press(page, "Save this position");
  await sees(page, "Saved as");
  const asked = page.waitForEvent("dialog");
  await press(page, "Resign");
  assert.match((await asked).message(), /whether it ends or the others play on/);
  await sees(page, "You are out, and the others play on.");
  await sees(page, "Player 1: out");

  const [save] = (await api.listSavedGames({ client: users[0].client })).items;
  await page.goto(`${world.sandbox.url}/#/saved/${save.id}`);
  await sees(page, "Your dice:");
  await press(page, "Resume");
  await sees(page, "This game had hidden something from you, so it can't be played on from a save.");
});

test("a rated seek from the form meets one from quick play", async (context) => {
  const world = await customParlor(context);
  const [north, south] = await Promise.all(["north", "south"].map(world.member));
  const quick = await world.open("?game=connect-four&rated=yes", north);
  await press(quick, "5+0 Blitz");
  await sees(quick, "Looking for players: Connect Four · 5+0 · rated");
  const form = await world.open("", south);
  await sees(form, "Connect Four with north");
  await choose(form, { kind: "connect-four", opponent: "anyone", clock: "5+0", rated: "yes" });
  await press(form, "Play");
  for (const page of [quick, form]) await cell(page, "1,1").waitFor();
});

test("games come and go while a page is open, and one that is gone keeps its results", async (context) => {
  const world = await customParlor(context);
  const users = await Promise.all(["north", "south"].map(world.member));
  const id = await startGame(users, { kind: "custom", game: "constructor" });
  for (const [ply, move] of ["heap 0", "heap 1", "heap 1"].entries()) await play(users[ply % 2], id, move);
  const page = await world.open("", users[0], { skipsTime: true });
  await choose(page, { kind: "constructor" });
  copyFileSync(join(world.folder, "pig.js"), join(world.folder, "hog.js"));
  rmSync(join(world.folder, "constructor.js"));
  const changed = (kinds) => kinds.filter((kind) => ["hog", "constructor"].includes(kind));
  const offered = async () => (await api.listGameKinds({ client: users[0].client })).items;
  await becomes(async () => changed((await offered()).map(({ kind }) => kind)), ["hog"]);
  await page.clock.fastForward(5000);
  await page.locator("option[value=hog]").waitFor({ state: "attached" });
  await sees(page, "The game that you chose is no longer on offer.");
  await noLongerSees(page, "Nim");

  await page.goto(`${world.sandbox.url}/#/rankings?game=constructor`);
  await page.getByRole("button", { name: "constructor", pressed: true }).waitFor();
  await sees(page, "north won");
  await page.goto(`${world.sandbox.url}/#/history`);
  await choose(page, { game: "pig" });
  await sees(page, "No game fits");
  await choose(page, { game: "constructor" });
  await page.getByRole("link", { name: "constructor with south" }).click();
  await sees(page, "You won");
  await sees(page, '{"heaps": [0, 0], "turn": 1}');
});
