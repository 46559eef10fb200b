// Hold'em at tables of more than two.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  becomes,
  choose,
  DESKTOP,
  inspect,
  parlor,
  press,
  reaches,
  resize,
  sees,
  startGame,
} from "./browser.mjs";
import { CLOCK, fitsPhones, LONG_NAMES, labels, playAll, skipTo } from "./cards.mjs";

const texts = (page, selector) => page.locator(selector).allTextContents();
const idOf = (page) => ({ id: page.url().split("/").pop() });
const usernames = (seats) => seats.map(({ username }) => username);

/** The things on a small phone's felt that cover one another. */
async function overlaps(page) {
  await resize(page, { width: 360, height: 640 });
  const found = await page.evaluate(() => {
    const things =
      ".plate, .tags > *, .player .playing-card, .in-front, .dealer, .pot, .community, .side-pots li";
    const all = [...document.querySelectorAll(`.felt :is(${things}, .captions p > *)`)];
    // A plate lies on its own cards, and its tag on it.
    const isOwn = (one, other) =>
      one.closest(".player")?.contains(other) &&
      [one, other].some((part) => part.matches(".plate, .tags > *"));
    const covers = (one, other) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2;
    return all.flatMap((one, index) =>
      all
        .slice(index + 1)
        .filter(
          (other) => !isOwn(one, other) && covers(one.getBoundingClientRect(), other.getBoundingClientRect()),
        )
        .map((other) => `${one.className} ${one.textContent} and ${other.className} ${other.textContent}`),
    );
  });
  await page.setViewportSize(DESKTOP);
  return found;
}

test("nine seats fit a phone, and each pot of a showdown can be followed", async (context) => {
  const world = await parlor(context);
  const names = [...LONG_NAMES, "dora", "emil", "fay", "gus", "hal", "ida"];
  const users = await Promise.all(names.map(world.guest));
  // The shortest stack has three aces, the next three sevens, and the best of the rest a pair of aces.
  const deck = "Jc Tc Kd Qd 8s 8h As Ah 7s 7h Ad Kc Js Jh 6s 6h 5c 6c Ac 7d 9h 4s 2d";
  const stacks = [900_000, 900_000, 900_000, 11_000, 21_000, 900_000, 900_000, 900_000, 900_000];
  const setup = { kind: "holdem", betting: "no_limit", stacks, blinds: [5000, 10_000], ante: 1000 };
  const id = await startGame(users, setup, { decks: [deck], clock: CLOCK });
  const page = await world.open(`games/${id}`, users[0]);

  // Seat 3 is first, and all-in with a call. All see the flop, and a bet comes round to the button.
  const preflop = ["call", "raise-to 20000", "raise-to 30000", ...Array(6).fill("call")];
  await skipTo(page, users, id, [...preflop, "raise-to 25000", ...Array(5).fill("call")]);
  // Nine antes and nine times 10,000; eight times the next 10,000; seven times the last.
  assert.deepEqual(await texts(page, ".side-pots b"), ["99000", "80000", "70000"]);
  assert.deepEqual(await texts(page, ".tags > *"), ["All-in", "All-in", "Calls"]);
  assert.equal(await page.locator(".player:has(.dealer) .plate").getAttribute("data-seat"), "0");
  assert.equal(await page.locator(".bet").count(), 6);
  const height = await fitsPhones(page, "ring-flop");
  assert.deepEqual(await overlaps(page), []);

  await skipTo(page, users, id, ["call", ...Array(14).fill("check")]);
  await sees(page, "Hand 1: dora gains 88000, emil gains 59000, fay gains 189000.");
  await press(page, "Hand 1");
  await becomes(
    () => page.locator(".awards button").evaluateAll((all) => all.map(({ title }) => title)),
    [
      "Main pot: dora wins 99000 with three aces.",
      "Side pot 1: emil wins 80000 with three sevens.",
      "Side pot 2: fay wins 245000 with a pair of aces.",
    ],
  );
  assert.deepEqual(await labels(page, ".player .counts"), ["ace of spades, counts", "ace of hearts, counts"]);
  await page.getByRole("button", { name: "Side 2" }).click();
  assert.deepEqual(await labels(page, ".player .counts"), [
    "ace of diamonds, counts",
    "king of clubs, counts",
  ]);
  assert.equal(await fitsPhones(page, "ring-showdown"), height);
  assert.deepEqual(await overlaps(page), []);
  await inspect(page, "ring-showdown");
});

test("a player leaves, the others play on, and their save goes on without that seat", async (context) => {
  const world = await parlor(context);
  const users = await Promise.all(["north", "east", "south", "west"].map(world.guest));
  const [north, east, , west] = users;
  const id = await startGame(users, { kind: "holdem", stacks: [1000, 1000, 1000, 1000], deals: 2 });
  const page = await world.open(`games/${id}`, north);
  await press(page, "Leave the table");
  await sees(page, "You are out. west to move");
  assert.equal(await page.getByLabel("Type a move").count(), 0);

  // The hand ends without a move, and is shown all the same.
  // Its hold is stretched, so that only the button "Latest" ends it.
  await page.evaluate(() => {
    const wait = window.setTimeout;
    window.setTimeout = (then, ms) => wait(then, ms > 1000 && ms < 2000 ? ms * 100 : ms);
  });
  await playAll(users, id, ["fold"]);
  await api.resign({ client: east.client, path: { id } });
  await page.locator(".ending").getByText("south wins 15 uncontested.").waitFor();
  await page.getByRole("log").getByText("east is out.").waitFor({ state: "attached" });
  const save = await api.saveGame({ client: west.client, body: { game_id: id } });
  const { version } = await playAll(users, id, ["fold"]);
  await reaches(page, version);
  await press(page, "Latest");
  await sees(page, "You came 4th of 4");
  assert.deepEqual((await texts(page, ".players .quiet")).slice(2), ["3rd, out", "4th, you, out"]);

  const saved = await world.open(`saved/${save.id}`, west);
  await sees(saved, "Seat 2, out");
  assert.deepEqual(await texts(saved, "[name=seat] option"), ["As before", "Seat 3", "Seat 4"]);
  await press(saved, "Resume");
  await sees(saved, "Waiting for players");
  const { seats } = await api.getChallenge({ client: west.client, path: idOf(saved) });
  assert.deepEqual(usernames(seats), ["bot:1", "bot:1", "south", "west"]);
});

test("the lobby fills seats with people and bots, and seeks a rated table of six", async (context) => {
  const world = await parlor(context);
  const [north] = await Promise.all([world.member("north"), world.guest("south")]);
  const { client } = north;
  const page = await world.open("?game=holdem&players=6&rated=yes", north);
  await page.getByRole("button", { name: "5+3" }).click();
  await sees(page, "Looking for players (1 of 6 are here)");
  const [sought] = (await api.listChallenges({ client })).items;
  assert.deepEqual([sought.rated, sought.setup.stacks], [true, Array(6).fill(1000)]);
  await sees(page, "5 seats are free");

  await choose(page, { kind: "holdem", stacks: { label: "7 players" }, ante: "2", opponent: "bot:2" });
  await choose(page, { opponent3: "open", opponent4: "person", opponent5: "bot:4", seat: "0" });
  await page.getByLabel("5th player's name").fill("south");
  await inspect(page, "ring-lobby");
  await press(page, "Play");
  await sees(page, "Waiting for players");
  const { seats, setup } = await api.getChallenge({ client, path: idOf(page) });
  assert.deepEqual(usernames(seats), ["north", "bot:2", "bot:2", "south", "bot:4", "bot:4", null]);
  assert.equal(setup.ante, 2);
});
