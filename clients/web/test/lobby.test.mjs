import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  choose,
  inspect,
  noLongerSees,
  panel,
  parlor,
  press,
  sees,
  settled,
  startGame,
} from "./browser.mjs";

const rows = (page, name) => panel(page, name).getByRole("listitem");
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const sent = async ({ client }) => (await api.listChallenges({ client, query: { role: "sent" } })).items;

test("two visitors who pick the same time at once meet", async (context) => {
  const world = await parlor(context);
  const pages = [await world.open("?game=reversi"), await world.open("?game=reversi")];
  await Promise.all(pages.map((page) => press(page, "3+2 Blitz")));
  await Promise.all(pages.map((page) => page.waitForURL(/#\/games\//)));
  assert.equal(pages[0].url(), pages[1].url());
  await pages[0].getByRole("link", { name: "Parlor" }).click();
  await sees(panel(pages[0], "My games"), /^Reversi with guest/);
});

test("a seek can be changed and cancelled, and leaves no table behind", async (context) => {
  const world = await parlor(context);
  const [north, south] = await Promise.all(["north", "south"].map(world.member));
  const page = await world.open("", north);
  await press(page, "Rated");
  await page.getByRole("button", { name: "5+0 Blitz" }).dblclick();
  await sees(page, "Looking for players: Chess · 5+0 · rated");
  await press(page, "10+5 Rapid");
  await sees(page, "Looking for players: Chess · 10+5 · rated");
  assert.deepEqual(
    (await sent(north)).map(({ clock }) => clock.initial_s),
    [600],
  );
  await page.reload();
  await sees(panel(page, "Open tables"), "Your table");
  await inspect(page, "lobby-seeking");
  await press(page, "Cancel");
  await noLongerSees(page, "Looking for players");
  assert.deepEqual(await sent(north), []);

  await press(page, "1+0 Bullet");
  await sees(page, "Looking for players");
  const body = { setup: { kind: "chess" }, clock: { initial_s: 60 }, rated: true };
  const { game_id } = await api.seek({ client: south.client, body });
  await page.waitForURL(new RegExp(`#/games/${game_id}$`));
});

test("50 invitations between others and 20 games against bots hide nothing", async (context) => {
  const world = await parlor(context);
  const [me, north, south] = await Promise.all(["west", "north", "south"].map(world.guest));
  await north.challenge("reversi", { opponents: ["west"] });
  await api.seek({ client: south.client, body: { setup: { kind: "ulti" }, rating_range: 150 } });
  await startGame([north, south], "chess");
  await startGame([me, south], "tictactoe");
  await times(50, () => north.challenge("chess", { opponents: ["south"] }));
  await times(20, () => south.challenge("chess", { seat: 0, opponents: ["bot:1"] }));
  const page = await world.open("", me);
  await sees(panel(page, "My invitations and tables"), "Reversi with north");
  await sees(panel(page, "My games"), "with south");
  await sees(panel(page, "Open tables"), "rating within 150");
  await sees(panel(page, "Games to watch"), "Chess: north – south");
  assert.equal(await rows(page, "Open tables").count(), 1);
  assert.equal(await rows(page, "Games to watch").count(), 1);
  await north.challenge("chess", { seat: 0 });
  await sees(panel(page, "Open tables"), "Black is free");
  await inspect(page, "lobby");

  await press(page, "Against bots");
  await sees(page, "south – Beginner bot");
  for (const _ of [2, 3]) await press(panel(page, "Games to watch"), "Next");
  await rows(page, "Games to watch").nth(4).waitFor({ state: "detached" });
  await page.reload();
  await sees(page, "south – Beginner bot");
  assert.equal(await rows(page, "Games to watch").count(), 4);
});

test("the form offers a rated game only where the server allows one", async (context) => {
  const world = await parlor(context);
  const page = await world.open("", await world.member("north"));
  const rating = page.getByLabel("Rating", { exact: true });
  for (const [choices, isOffered] of [
    [{ opponent: "bot:2" }, false],
    [{ opponent: "link" }, true],
    [{ kind: "ulti", opponent2: "bot:1" }, false],
    [{ opponent2: "open" }, true],
    [{ kind: "holdem", stacks: { label: "5 players" } }, false],
    [{ stacks: { label: "6 players" } }, true],
    [{ ante: "1" }, false],
    [{ kind: "ulti" }, true],
    [{ deals: "1" }, false],
  ]) {
    await choose(page, choices);
    await rating.waitFor({ state: isOffered ? "visible" : "detached" });
  }
  await press(page, "Play");
  await sees(page, "1 deal");
  await sees(page, "Only the players can see the game");

  const guest = await world.open("", await world.guest());
  await choose(guest, { opponent: "link" });
  assert.equal(await guest.getByText("Rated", { exact: true }).count(), 0);
  await choose(guest, { opponent: "bot:2", seat: "0" });
  await press(guest, "Play");
  await sees(guest, "Your move");
});

test("a refusal is in a player's words, and goes when its cause does", async (context) => {
  const world = await parlor(context, ["--max-games", "1"]);
  const [north] = [await world.member("north"), await world.guest("south")];
  const page = await world.open("", north);
  const name = page.getByLabel("Their name");
  await choose(page, { opponent: "person", rated: "yes" });
  for (const [typed, message] of [
    ["nobody", "Nobody here is called nobody."],
    ["north", "That is you. Name someone else."],
    ["south", "south is a guest, and guests can't play rated games."],
  ]) {
    await name.fill(typed);
    await page.locator("[aria-invalid]").waitFor({ state: "detached" });
    await press(page, "Play");
    await sees(page, message);
    assert.equal(await name.getAttribute("aria-invalid"), "true");
  }
  await choose(page, { rated: "" });
  await noLongerSees(page, "is a guest");

  const { id } = await north.challenge("reversi");
  await sees(page, "My invitations and tables");
  await press(page, "Play");
  await sees(page, "You can sit at 1 table at once. Leave one first.");
  await api.withdrawChallenge({ client: north.client, path: { id } });
  await noLongerSees(page, "You can sit at");

  await page.goto(`${world.sandbox.url}/#/?tables=nonsense`);
  await sees(panel(page, "Open tables"), "This page of the list is no longer there.");
  await press(page, "First page");
  await sees(page, "Nobody is waiting");
});

test("a table's refusals are in a player's words", async (context) => {
  const world = await parlor(context, ["--max-messages", "1"]);
  const [north, south] = await Promise.all(["north", "south"].map(world.guest));
  const page = await world.open(`games/${await startGame([north, south], "chess")}`, south);
  const enter = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await settled(page);
    await page.keyboard.press("Enter");
  };
  await enter("Type a move", "e5");
  await sees(page, /^It is not your turn\.$/);
  await enter("Message", "long ".repeat(1000));
  await sees(page, /^A message can have up to \d+ characters\.$/);
  for (const text of ["one", "two"]) await enter("Message", text);
  await sees(page, /^You can write up to 1 message in one game\.$/);
});
