import assert from "node:assert/strict";
import { test } from "node:test";
import { becomes, inspect, parlor, press, sees, startGame } from "./browser.mjs";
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

const DECK = [
  "Ah Th Kh Oh Uh 7h Ab Tb Al Tl 7a 8a",
  "9h Kb Ob Ub Kl Ol Ul Aa Ta Ka",
  "8h 9b 8b 7b 9l 8l 7l Oa Ua 9a",
].join(" ");
const cards = (codes) => codes.split(/\s+/).map((code) => `play ${code}`);
const auction = (contract) => ["discard 7a 8a", `bid ${contract}`, "pass", "pass", "pass"];

/** The second to the fifth trick, which the first seat takes whatever the trumps are. */
const SIDE_SUITS = "Ab Ub 7b  Tb Ob 8b  Al Ul 7l  Tl Ol 8l";
/** With acorns as trumps, the second seat takes the last five. */
const LOST = `${SIDE_SUITS}  Th Ka 9a  Aa Ua 7h  Ta Oa Uh  Kb 9b Oh  Kl 9l Kh`;
/** With hearts, the first seat takes them all, and the last with the seven. */
const WON = `${SIDE_SUITS}  Th Kb 9b  Kh Kl 9l  Oh Ka 9a  Uh Ta Ua  7h Aa Oa`;

async function table(context, deals = 1, names = ["north", "south", "east"]) {
  const world = await parlor(context);
  const users = await Promise.all(names.map(world.guest));
  const setup = { kind: "ulti", rules: "standard", deals };
  const id = await startGame(users, setup, { decks: [DECK], clock: CLOCK });
  return { users, id, open: (seat) => world.open(`games/${id}`, users[seat]) };
}

const card = (page, code) => page.locator(`[data-card="${code}"]`);
const settlement = (page) =>
  page
    .locator(".settlement:visible tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

test("a double click against bots plays one card, and the list tells the bots apart", async (context) => {
  const world = await parlor(context);
  const north = await world.guest("north");
  const terms = { opponents: ["bot:1", "bot:1"], decks: [DECK], seed: 1 };
  const id = await startGame([north], { kind: "ulti" }, terms);
  // Nothing outranks it, so the bots must pass.
  const opening = ["discard 7a 8a", "bid red open 20-100 ulti durchmars"];
  await playAll([north], id, opening);
  const page = await world.open(`games/${id}`, north);
  await press(page, "Pass");
  await sees(page, "Lead a card");
  await slowDoubleClick(page, card(page, "Kh"));
  assert.deepEqual((await playedBy(north, id, 0)).slice(2), ["pass", "play Kh"]);
  await becomes(
    () => page.locator(".moves button").allTextContents(),
    [
      "Deal 1",
      "north lays down the eight of acorns and the seven of acorns",
      "north bids red open 20-100 ulti durchmars",
      "Beginner bot A passes",
      "Beginner bot B passes",
      "north passes",
      "north plays the king of hearts",
      "Beginner bot A plays the nine of hearts",
      "Beginner bot B plays the eight of hearts",
    ],
  );
});

test("every card is shown as it falls, and each trick with its winner", async (context) => {
  const { users, id, open } = await table(context, 2);
  await playAll(users, id, [...auction("ulti"), "trump a"]);
  const page = await open(undefined);
  await sees(page, "acorns are trumps");
  await page.evaluate(() => {
    // Only the settlement is held for as long as usual.
    const wait = window.setTimeout;
    window.setTimeout = (then, ms) => wait(then, ms < 2000 ? ms / 10 : ms);
    window.tricks = [];
    new MutationObserver(() => {
      const codes = [...document.querySelectorAll(".trick .playing-card")].map(
        (one) => one.textContent.replace("10", "T") + one.classList[1][0] + (one.matches(".wins") ? "!" : ""),
      );
      if (codes.length > 0 && codes.join(" ") !== window.tricks.at(-1)) window.tricks.push(codes.join(" "));
      window.wasHeld ||= [...document.querySelectorAll("button")].some(
        (one) => one.textContent === "Next deal" && one.checkVisibility(),
      );
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await playAll(users, id, cards(`Ah 9h 8h ${LOST}`));
  await page.waitForFunction(() => window.wasHeld);
  const tricks = `Ah! 9h 8h, Ab! Ub 7b, Tb! Ob 8b, Al! Ul 7l, Tl! Ol 8l,
    Th Ka! 9a, Aa! Ua 7h, Ta! Oa Uh, Kb! 9b Oh, Kl! 9l Kh`.split(/,\s+/);
  const growing = (trick) => [2, 5].map((length) => trick.replace("!", "").slice(0, length));
  assert.deepEqual(
    await page.evaluate(() => window.tricks),
    tricks.flatMap((trick) => [...growing(trick), trick]),
  );
  await sees(page, "Deal 1: north played ulti for -18.");
  await press(page, "Settlement");
  assert.deepEqual((await settlement(page)).at(-1), ["Total for north south +9, east +9", "-18"]);
  await inspect(page, "ulti-recap");
  await press(page, "Close");
  await press(page, "Deal 1");
  await page.getByLabel("king of leaves, wins the trick").waitFor();
  await page.getByRole("status").getByText("south takes the trick. The deal is over: north -18").waitFor();
});

test("the lines of a failed, doubled ulti add up", async (context) => {
  const { users, id, open } = await table(context);
  await playAll(users, id, [...auction("ulti"), "trump a", "play Ah"]);
  const page = await open(1);
  await myTurn(page);
  await inspect(page, "ulti-kontra");
  await press(page, "Kontra ulti");
  await sees(page, "Kontra: ulti ×2");
  const release = await holdMoves(page);
  await card(page, "9h").click();
  await page.locator(".trick .pending").waitFor();
  assert.deepEqual(await labels(page, ".trick [role=img]"), ["ace of hearts", "nine of hearts, being sent"]);
  assert.equal(await page.locator('.felt button:enabled, [data-card="9h"]').count(), 0);
  release();
  await page.locator('.on-turn[data-seat="2"]').waitFor();
  await skipTo(page, users, id, ["kontra game", "play 8h", "rekontra game", "pass", ...cards(LOST)]);
  // Five tens and aces and a marriage, against three, the last trick and two marriages.
  await sees(page, "The declarer took 5 tricks, and 70 points to 80.");
  assert.deepEqual(await settlement(page), [
    ["Ulti lost: 4 × 2 (kontra) north pays each defender 8", "-16"],
    ["Penalty for the failed ulti: 4 × 1 north pays each defender 4", "-8"],
    ["Game lost: 1 × 4 (rekontra) north pays each defender 4", "-8"],
    ["Total for north south +16, east +16", "-32"],
  ]);
  await inspect(page, "ulti-settlement");
});

test("ulti is played by keyboard, from the discard to a silent 100", async (context) => {
  const { users, id, open } = await table(context);
  const page = await open(0);
  const enter = async (name) => {
    await tabTo(page, page.getByRole("button", { name, exact: true }));
    await page.keyboard.press("Enter");
  };
  await myTurn(page);
  await sees(page, "Choose two cards to lay down.");
  await page.locator(".card-table").focus();
  // A third card replaces the first.
  for (const key of ["Tab", "Enter", "ArrowLeft", "Enter", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  assert.deepEqual(await labels(page, "[aria-pressed=true] [role=img]"), [
    "eight of acorns",
    "seven of acorns",
  ]);
  await enter("Red");
  await enter("Ulti");
  await sees(page, "Worth ulti 8 + game 2.");
  await inspect(page, "ulti-bid");
  await enter("Bid red ulti");
  await page.locator('.on-turn[data-seat="1"]').waitFor();
  await playAll(users, id, ["pass", "pass"]);
  await myTurn(page);
  await enter("Pass");
  await sees(page, "Lead a card");
  await myTurn(page);
  await page.locator(".card-table:focus").waitFor();
  await page.keyboard.press("Enter");
  await enter("ace of hearts");
  await page.locator('.on-turn[data-seat="1"]').waitFor();
  await page.locator(".card-table:focus").waitFor();
  assert.deepEqual((await playedBy(users[0], id, 0)).slice(1), ["bid red ulti", "pass", "play Ah"]);

  await skipTo(page, users, id, cards(`9h 8h ${WON}`));
  assert.deepEqual(await settlement(page), [
    ["Ulti won: 8 × 1 Each defender pays you 8", "+16"],
    ["Game won: 2 × 2 (silent 100) Each defender pays you 4", "+8"],
    ["Total for north south -12, east -12", "+24"],
  ]);
});

test("cards chosen for the talon are forgotten with their position", async (context) => {
  const { users, id, open } = await table(context);
  const page = await open(0);
  for (const code of ["Ah", "Th"]) await card(page, code).click();
  await playAll(users, id, ["discard 7a 8a", "bid betli", "pass", "pass"]);
  await press(page, "Take the talon");
  await sees(page, "Choose two cards to lay down.");
  assert.equal(await page.locator(".hand [aria-pressed=true]").count(), 0);
  await press(page, "Four aces");
  await sees(page, "You must bid more than betli.");
});

test("every phase fits a phone at one height, with long names", async (context) => {
  const { users, id, open } = await table(context, 1, LONG_NAMES);
  const page = await open(0);
  await sees(page, "Choose two cards");
  const heights = new Set([await fitsPhones(page, "ulti-discard")]);
  const kontras = ["kontra 40-100", "kontra ulti", "kontra aces"];
  for (const [name, moves] of Object.entries({
    auction: auction("40-100 ulti aces").slice(0, -1),
    trump: ["pass"],
    rekontra: ["trump a", "play Ah", ...kontras, ...cards("9h 8h")],
    play: ["rekontra ulti", "pass", ...cards(LOST).slice(0, 17)],
    over: cards(LOST).slice(17),
  })) {
    await skipTo(page, users, id, moves);
    heights.add(await fitsPhones(page, `ulti-${name}`));
  }
  assert.equal(heights.size, 1);
  assert.equal(await page.locator(".plate [role=timer]").count(), 3);
});

test("an open betli shows all hands, and a kontra binds only its caller", async (context) => {
  const { users, id, open } = await table(context, 1, LONG_NAMES);
  const [, south, east] = LONG_NAMES;
  await playAll(users, id, [...auction("open betli"), "play 7h", "kontra betli", ...cards("9h 8h")]);
  const page = await open(0);
  await page.getByRole("button", { name: `Rekontra ${south}` }).waitFor();
  await fitsPhones(page, "ulti-rekontra-seat");
  await press(page, "Play on");
  await page.getByLabel("king of bells").waitFor();
  assert.equal(await page.locator(".player [role=img]").count(), 18);
  await fitsPhones(page, "ulti-open");
  await inspect(page, "ulti-open");
  await playAll(users, id, cards("Kb 7b Ab"));
  await page.getByLabel("ace of bells, wins the trick").waitFor();
  assert.deepEqual(await settlement(page), [
    [`Betli lost: 20 × 2 (kontra) You pay ${south} 40`, "-40"],
    [`Betli lost: 20 × 1 You pay ${east} 20`, "-20"],
    [`Total for ${LONG_NAMES[0]} ${south} +40, ${east} +20`, "-60"],
  ]);
  await fitsPhones(page, "ulti-betli");
});
