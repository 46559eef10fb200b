// Organising, playing and watching a tournament.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  becomes,
  cell,
  choose,
  downloaded,
  faultAt,
  field,
  fill,
  inspect,
  panel,
  parlor,
  play,
  press,
  sees,
  startGame,
} from "./browser.mjs";

const MARKUP = "<b>Cup</b> & <img src=x>";
const at = ({ client }, id) => ({ client, path: { id } });

/** An open tournament of tic-tac-toe. The first of the players organises it. */
async function organise(world, names, terms) {
  const users = {};
  for (const name of names) users[name] = await world.guest(name);
  const host = users[names[0]];
  const body = { name: "Winter cup", setup: { kind: "tictactoe" }, ...terms };
  const { id } = await api.createTournament({ client: host.client, body });
  for (const name of names) await api.joinTournament({ ...at(users[name], id), body: {} });
  const pairings = async (round) => (await api.listPairings({ ...at(host, id), query: { round } })).items;
  return { id, users, pairings, start: () => api.startTournament(at(host, id)) };
}

/** The texts of a table's body, or of a list, row by row. */
const rows = async (scope, selector = "tbody tr") =>
  (await scope.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

test("an organiser creates, edits, fills, starts, rules on and cancels a tournament", async (context) => {
  const { guest, open } = await parlor(context);
  const [host, north, south] = await Promise.all(["host", "north", "south"].map(guest));
  const page = await open("tournaments/new", host);
  await fill(page, { Name: MARKUP, "Most players": "4" });
  await choose(page, { kind: "tictactoe", clock: "3+2", visibility: "private" });
  await press(page, "Create");
  assert.equal(await faultAt(page, "Rounds"), "So few players can play only 3 rounds.");
  await fill(page, { Rounds: "3" });
  await press(page, "Create");
  await sees(page, `${MARKUP} Open`);
  assert.equal(await field(page, "Invitation link").inputValue(), page.url());
  const id = page.url().split("/").at(-1);
  await press(page, "Start now");
  await sees(page, "A start needs at least 2 players.");

  await page.getByRole("link", { name: "Edit" }).click();
  await choose(page, { format: "round_robin" });
  await press(page, "Save");
  await sees(panel(page, "Terms"), "Round robin");
  await sees(page, "3 minutes each, plus 2 seconds a move");

  await press(page, "Join");
  for (const user of [north, south]) await api.joinTournament({ ...at(user, id), body: {} });
  await sees(panel(page, "Players"), "south");
  await press(page, "Withdraw");
  await press(page, "Add a bot");
  await choose(page, { username: "bot:4" });
  await press(page, "Add");
  await sees(panel(page, "Players"), "Master bot");
  await press(page, "Remove a player");
  await choose(page, { username: "bot:4" });
  await press(page, "Remove");
  await becomes(() => rows(page), ["1 north 1500", "2 south 1500"]);

  await press(page, "Start now");
  await press(page, "Pairings");
  await press(page, "Rule");
  await choose(page, { points: "0,1" });
  await fill(page, { Reason: MARKUP });
  await press(page, "Set the result");
  await becomes(() => rows(page, ".entries .entry-text"), [`north 0 south 1 Ruling: ${MARKUP}`]);
  await press(page, "Cross table");
  await becomes(() => rows(page), ["1 south 1 1r", "2 north 0 0r"]);
  assert.match((await downloaded(page, "Export as CSV")).text, /south.*\n.*north/s);
  const trf = await downloaded(page, "Export as TRF");
  assert.deepEqual([trf.name, trf.text.includes(`012 ${MARKUP}`)], [`${id}.trf`, true]);

  const body = { name: "Called off", format: "knockout", setup: { kind: "chess" } };
  await api.createTournament({ client: host.client, body });
  await page.getByRole("link", { name: "Tournaments" }).click();
  await press(page, "Mine");
  await sees(page, MARKUP);
  await page.getByRole("link", { name: "Called off" }).click();
  await press(page, "Cancel the tournament");
  await sees(page, "The tournament was cancelled.");
});

test("a moderator renames and cancels another's tournament", async (context) => {
  const world = await parlor(context);
  const { id } = await organise(world, ["north"], { format: "knockout" });
  const page = await world.open(`tournaments/${id}`, await world.staff("west", "moderator"));
  await press(page, "Rename");
  await fill(page, { Name: "Spring cup" });
  await press(page, "Save");
  await sees(page, "Spring cup Open");
  await press(page, "Cancel the tournament");
  await sees(page, "The tournament was cancelled.");
});

test("a player is taken to its game unless it is playing another, and is told of a forfeit", async (context) => {
  const world = await parlor(context);
  const terms = { format: "swiss", rounds: 1, games_per_pair: 3, no_show_s: 60, clock: { initial_s: 600 } };
  const { id, users, pairings, start } = await organise(world, ["north", "south"], terms);
  const page = await world.open(`tournaments/${id}`, users.north);
  await sees(page, "You have joined");
  await start();
  await page.waitForURL("**/games/*");
  await sees(page, "Make your first move within 1 minute");
  assert.match(await page.locator(".first-move").textContent(), /^(1:00|0:[345]\d) for your first move$/);
  assert.match(await page.locator(".clock.running").textContent(), /^(10:00|9:[345]\d)$/);

  await world.sandbox.advance(61);
  await sees(page, "Your last game: Forfeit: you made no first move in time.");
  const [first, second] = await pairings(1);
  await page.waitForURL(`**/games/${second.game_id}`);
  await page.goBack();
  await sees(page, "so you forfeit this game");
  assert.ok(page.url().endsWith(first.game_id));
  const back = page.getByRole("link", { name: "Winter cup" });
  assert.equal(await back.getAttribute("href"), `#/tournaments/${id}`);

  const other = await startGame([users.north, users.south], "reversi");
  await page.getByRole("link", { name: "Go to the game" }).click();
  await sees(page.locator("h1"), "Reversi");
  await api.resign(at(users.south, second.game_id));
  await sees(page, "Your tournament game of Tic-tac-toe with south has started.");
  assert.ok(page.url().endsWith(other));
});

test("a spectator follows the boards, the bracket and the standings of a knockout", async (context) => {
  const world = await parlor(context);
  const terms = { format: "knockout", round_break_s: 600 };
  const { id, users, pairings, start } = await organise(world, ["north", "south", "east"], terms);
  await start();
  const page = await world.open(`tournaments/${id}?view=boards`);
  const { game_id, players } = (await pairings(1)).find((pairing) => pairing.game_id);
  await sees(page, `${players[0]} to move`);
  await play(users[players[0]], game_id, "5");
  await cell(page, "5").locator("svg").waitFor();

  await press(page, "Standings");
  await sees(panel(page, "Standings"), "east");
  await api.resign(at(users.south, game_id));
  await becomes(async () => (await rows(page)).includes("1 east 1"), true);
  await sees(page, "Round 2 starts in");
  await world.sandbox.advance(600);
  await press(page, "Bracket");
  await becomes(
    () => rows(page, ".match"),
    ["1 north ✓ Bye", "2 south 0 3 east 1 ✓ Game", "1 north 3 east Playing"],
  );
  assert.equal((await downloaded(page, "Export the games")).text, "5\n\n");
  await inspect(page, "tournament-bracket");
});
