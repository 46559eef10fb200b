import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect, parlor, play, press, sees, startGame } from "./browser.mjs";
import {
  CLOCK,
  fitsPhones,
  holdMoves,
  LONG_NAMES,
  labels,
  myTurn,
  playAll,
  playedBy,
  skipTo,
  slowDoubleClick,
  tabTo,
} from "./cards.mjs";

/** Both pair the ace, and the first seat's king outranks the second's queen. */
const KICKER = "As Kd Ah Qd Ac 7d 9h 4c 2s";
const CHECKED_DOWN = ["call", ...Array(7).fill("check")];

async function table(context, setup = {}, decks = [KICKER], names = ["north", "south"]) {
  const world = await parlor(context);
  const users = await Promise.all(names.map(world.guest));
  const id = await startGame(users, { kind: "holdem", ...setup }, { decks, clock: CLOCK });
  return { world, users, id, page: await world.open(`games/${id}`, users[0]) };
}

/** What each preset sets the amount to. */
async function presets(page) {
  await myTurn(page);
  const amounts = {};
  for (const button of await page.locator(".sizes button").all()) {
    await button.click();
    amounts[await button.textContent()] = Number(await amountField(page).inputValue());
  }
  return amounts;
}
const amountField = (page) => page.getByLabel("Amount", { exact: true });

test("a double click against a bot makes one move", async (context) => {
  const world = await parlor(context);
  const north = await world.guest("north");
  const id = await startGame([north], { kind: "holdem" }, { opponents: ["bot:1"], decks: [KICKER], seed: 1 });
  const page = await world.open(`games/${id}`, north);
  await slowDoubleClick(page, page.getByRole("button", { name: "Call 5" }));
  assert.deepEqual(await playedBy(north, id, 0), ["call"]);
});

test("pot-limit offers only legal amounts, and says what is wrong with a typed one", async (context) => {
  const { page, users, id } = await table(context);
  // Calling 5 makes the pot 20, which goes on top of the big blind.
  assert.deepEqual(await presets(page), { Min: 20, "½ pot": 20, Pot: 30 });
  for (const [typed, fault] of [
    ["19", "The minimum is 20."],
    ["31", "The pot limit is 30."],
    ["2x", "Type a whole number from 20 to 30."],
  ]) {
    await amountField(page).fill(typed);
    await sees(page, fault);
    await page.keyboard.press("Enter");
  }
  await inspect(page, "holdem-fault");
  assert.deepEqual(await playedBy(users[0], id, 0), []);

  await press(page, "Min");
  await page.getByRole("slider").fill("25");
  const release = await holdMoves(page);
  await press(page, "Raise to 25");
  await sees(page, "Bet 25…");
  assert.equal(await page.locator(".card-table button").count(), 0);
  release();
  await page.locator('.on-turn[data-seat="1"]').waitFor();
  await play(users[1], id, "raise-to 60");
  await page.getByRole("button", { name: "Call 35" }).waitFor();
  assert.equal(await amountField(page).inputValue(), "95");
  assert.deepEqual(await presets(page), { Min: 95, "½ pot": 120, Pot: 180 });
  await inspect(page, "holdem-raise");
});

test("no-limit offers all-in, and a split pot marks the board", async (context) => {
  const setup = { betting: "no_limit", stacks: [200, 300], deals: 1 };
  const { page, users, id } = await table(context, setup, ["2s 3d 2h 3c Ac Kd Qh Jc Ts"]);
  await skipTo(page, users, id, ["raise-to 30", "call", "check"]);
  await sees(page, "Hand 1/1 Flop");
  await sees(page, "Pot 60");
  assert.deepEqual(await presets(page), { Min: 10, "½ pot": 30, Pot: 60, "All-in": 170 });
  await amountField(page).fill("171");
  await sees(page, "You have chips for 170 at most.");
  await press(page, "All-in");
  await press(page, "All-in 170");
  await page.locator('.on-turn[data-seat="1"]').waitFor();
  await play(users[1], id, "call");
  await sees(page, "The pot of 400 is split.");
  assert.deepEqual(await page.locator(".tags").allTextContents(), Array(2).fill("A straight to the ace"));
  assert.equal(await page.locator(".community .counts").count(), 5);
  assert.equal(await page.locator(".player .counts").count(), 0);
});

test("a showdown marks five cards, names the kicker, and can be looked at again", async (context) => {
  const { page, users, id } = await table(context, {}, [KICKER, "2s 3s 4h 5h Ac 7d 9h 4c Js"]);
  const showsShowdown = async () => {
    await sees(page, "You win 20 with a pair of aces. The kicker decides: king beats queen.");
    assert.deepEqual(
      (await labels(page, ".counts")).sort(),
      ["ace of clubs", "ace of spades", "king of diamonds", "nine of hearts", "seven of diamonds"].map(
        (card) => `${card}, counts`,
      ),
    );
    assert.deepEqual(await page.locator(".tags").allTextContents(), Array(2).fill("A pair of aces"));
    await page.getByLabel("queen of diamonds").waitFor();
  };
  await skipTo(page, users, id, CHECKED_DOWN.slice(0, -1));
  // The hold is stretched, so that only the button ends it.
  await page.evaluate(() => {
    const wait = window.setTimeout;
    window.setTimeout = (then, ms) => wait(then, ms > 2000 ? ms * 100 : ms);
  });
  await press(page, "Check");
  await showsShowdown();
  await press(page, "Next hand");
  await sees(page, "Hand 1: You win 20 with a pair of aces. A kicker decided.");

  await skipTo(page, users, id, ["raise-to 30", "fold", "call"]);
  await sees(page, "Hand 2: south wins 40 after a fold.");
  await press(page, "Hand 2");
  await page.getByLabel("two of spades").waitFor();
  await page.getByLabel("2 hidden cards").waitFor();
  assert.deepEqual(await page.locator(".moves [aria-current]").allTextContents(), [
    "south raises to 30",
    "north folds",
  ]);
  await press(page, "Hand 1");
  await showsShowdown();
  await inspect(page, "holdem-showdown");
});

test("hold'em is played by keyboard, and a repeated Enter makes no move", async (context) => {
  const { page, users, id } = await table(context);
  await myTurn(page);
  await page.locator(".card-table").focus();
  await tabTo(page, amountField(page));
  await page.keyboard.type("24");
  await page.keyboard.press("Enter");
  await page.locator('.on-turn[data-seat="1"]').waitFor();
  await playAll(users, id, ["call", "check"]);
  await myTurn(page);
  await page.locator(".card-table:focus").waitFor();
  await page.keyboard.press("Enter");
  await tabTo(page, page.getByRole("button", { name: "Check", exact: true }));
  await page.keyboard.press("Enter");
  await sees(page, "Hand 1 Turn");
  await sees(page, "Pot 48");
  await page.getByRole("status").getByText("The turn is the four of clubs.").waitFor();
  assert.deepEqual(await playedBy(users[0], id, 0), ["raise-to 24", "check"]);
  await page.getByRole("log").getByText("south calls 14.").waitFor({ state: "attached" });
});

test("hold'em fits a phone at one height, with long names and many chips", async (context) => {
  const setup = { betting: "no_limit", stacks: [1_000_000, 1_000_000], blinds: [5000, 10_000], deals: 2 };
  const decks = [KICKER, "7s 3s Qh Qs Qc 7d 7h 4c Js"];
  const { world, page, users, id } = await table(context, setup, decks, LONG_NAMES.slice(0, 2));
  await myTurn(page);
  const heights = new Set([await fitsPhones(page, "holdem-start")]);
  for (const [name, moves] of Object.entries({
    waiting: CHECKED_DOWN,
    raised: ["call", "check", "raise-to 100000", "raise-to 300000"],
    "all-in": ["call", "check", "raise-to 680000"],
    over: ["call"],
  })) {
    await skipTo(page, users, id, moves);
    heights.add(await fitsPhones(page, `holdem-${name}`));
  }
  assert.equal(heights.size, 1);
  assert.equal(await page.locator(".plate [role=timer]").count(), 2);
  const watcher = await world.open(`games/${id}`);
  await sees(watcher, `${LONG_NAMES[1]} wins 1980000 with a full house, queens over sevens.`);
  await fitsPhones(watcher, "holdem-watched");
});
