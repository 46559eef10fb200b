// Custom games that draw odd things, fail, or are slow.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  becomes,
  cell,
  choose,
  inspect,
  movesOf,
  PHONE,
  play,
  press,
  sees,
  settled,
  startGame,
} from "./browser.mjs";
import { customParlor, drawnText, draws, moveButton, openGame } from "./custom.mjs";

const played = async (user, id) => (await movesOf(user, id)).map(({ move }) => move);

// The browser tells a request's body only if the request was intercepted, so they are counted.
const movesSent = async (page) => (await page.requests()).filter((sent) => sent.method() === "POST").length;

/**
 * Holds back the next request for a drawing, and gives a promise of its route. The page then waits for
 * drawings until the test calls its `losePatience`, however slow the machine is.
 */
async function holdDrawing(page) {
  await page.evaluate(() => {
    const start = window.setTimeout;
    window.setTimeout = (then, ms) => {
      if (ms !== 1500) return start(then, ms);
      window.losePatience = then;
    };
  });
  let hold;
  const held = new Promise((resolve) => {
    hold = resolve;
  });
  await page.route(/\/drawing/, hold, { times: 1 });
  return { held };
}

async function takeBack([asker, other], id) {
  await api.makeOffer({ client: asker.client, path: { id }, body: { type: "takeback" } });
  await api.acceptOffer({ client: other.client, path: { id, type: "takeback" }, body: {} });
}

test("a position waits for its drawing, and is shown as data if that is slow", async (context) => {
  const { users, id, page } = await openGame(context, { game: "canvas" });
  await draws(page, "Made: .");
  await settled(page);
  const { held } = await holdDrawing(page);
  await play(users[0], id, "m0");
  await play(users[1], id, "m0");
  const route = await held;
  const onScreen = await page.evaluate(() => {
    document.querySelector("[data-move]").click();
    return [document.querySelector(".drawn-text").textContent, document.querySelectorAll(".ply").length];
  });
  assert.deepEqual(onScreen, ["Made: .", 0]);
  await page.route(/\/drawing/, (later) => later.abort());
  await page.evaluate(() => window.losePatience());
  await sees(page, "The drawing has not come yet");
  assert.deepEqual(JSON.parse(await drawnText(page)).made, ["m0", "m0"]);
  await page.unroute(/\/drawing/);
  await route.continue().catch(() => {});
  await draws(page, "Made: m0 m0.");
  assert.equal(await movesSent(page), 0);
  await press(page, "Back");
  await draws(page, "Made: m0.");
  assert.equal(await page.locator("[data-move]").count(), 0);
});

test("a drawing that a takeback has overtaken is dropped", async (context) => {
  const setup = { game: "canvas", options: { count: 5 } };
  const { users, id, page } = await openGame(context, setup, { takebacks: 2 });
  await draws(page, "Made: .");
  const { held } = await holdDrawing(page);
  await play(users[0], id, "m3");
  const route = await held;
  // The request for the first ply is answered when another move stands there.
  await takeBack(users, id);
  await play(users[0], id, "m4");
  await route.continue();
  await draws(page, "Made: m4.");
  await takeBack(users, id);
  await draws(page, "Made: .");
  await play(users[0], id, "m3");
  await draws(page, "Made: m3.");
});

test("a fault in a move is shown once, and one in the drawing shows the view", async (context) => {
  const { world, users, id, page } = await openGame(context, { game: "canvas" });
  world.expectsFaults = true;
  await moveButton(page, "m2").click();
  await sees(page, "This game's rules have a fault, so that was not done.");
  await moveButton(page, "m1").click();
  await sees(page, "The game could not draw this position");
  assert.deepEqual(JSON.parse(await drawnText(page)), { made: ["m1"], seats: 2 });
  await play(users[1], id, "m0");
  await draws(page, "Made: m1 m0.");
  assert.equal(await movesSent(page), 2);
  assert.deepEqual(await played(users[0], id), ["m1", "m0"]);
});

test("grids of any shape and colour fit a phone, and thousands of moves can be searched", async (context) => {
  const world = await customParlor(context);
  const users = [await world.guest("north"), await world.guest("south")];
  const page = await world.open("", users[0], { hasTouch: true });
  const open = async (options) => {
    const id = await startGame(users, { kind: "custom", game: "canvas", options });
    await page.goto(`${world.sandbox.url}/#/games/${id}`);
    await page.locator("[data-cell]").first().waitFor();
    return id;
  };
  const colors = ["white", "black", "#777", "yellow", "navy", "#fff8", "transparent", "nosuchcolour"];
  const long = { label: "W".repeat(100), color: "pink", move: "m0" };
  const tiles = colors.map((color) => ({ label: "Ab", color, move: "never" }));
  let id = await open({ rows: [tiles, [], [null, long, "a few plain words"]] });
  await inspect(page, "custom-ragged");
  const inks = await page
    .locator("tr:first-child span")
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).color));
  const [black, white] = ["rgb(0, 0, 0)", "rgb(255, 255, 255)"];
  assert.deepEqual(inks, [black, white, black, black, white, black, white, white]);
  await cell(page, "1,1").click();
  await cell(page, "3,2").tap();
  await becomes(() => played(users[0], id), ["m0"]);

  id = await open({ rows: [[{ label: "X", color: "teal" }]], count: 3000 });
  await sees(page, "These are 200 of 3000.");
  await inspect(page, "custom-one-cell");
  await press(page, "Show more");
  await sees(page, "These are 400 of 3000.");
  await page.getByLabel("Find a move").fill("2999");
  await moveButton(page, "m2999").click();
  await becomes(() => played(users[0], id), ["m2999"]);

  await page.setViewportSize(PHONE);
  id = await open({ side: 100 });
  await cell(page, "100,100").click();
  await becomes(() => played(users[0], id), ["m0"]);
  const { x, y, width, height } = await page.locator(".drawn-grid").boundingBox();
  assert.ok(x + width <= PHONE.width && y + height <= PHONE.height);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
});

/** Checks that each part is on the page as text, and that nothing but a drawn text can turn a line around. */
async function staysText(page, ...parts) {
  for (const part of parts)
    await page.getByText(`<u>${part}</u><img src=x>&amp;`).and(page.locator(":visible")).first().waitFor();
  assert.equal(await page.locator("u, img[src=x]").count(), 0);
  const text = await page.evaluate(() => {
    const body = document.body.cloneNode(true);
    body.querySelector(".drawn-text:not(.data)")?.remove();
    return body.textContent;
  });
  assert.doesNotMatch(text, /\u202e/);
  const outside = text.replace(/\u2068[^\u2068\u2069]*\u2069/g, "");
  assert.doesNotMatch(outside, /.{0,40}[\u05d0\u2068\u2069]/);
}

test("all that a game says stays text, and in its place", async (context) => {
  const world = await customParlor(context);
  world.expectsFaults = true;
  const [north, south] = [await world.guest("north"), await world.guest("south")];
  const page = await world.open("", north);
  await choose(page, { kind: "unruly", opponent: "link", seat: "0" });
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Options as JSON").fill('{"refuse": true}');
  await press(page, "Play");
  await staysText(page, "title", "refusal");
  await page.getByLabel("Options as JSON").fill('{"<u>option</u><img src=x>&amp;\\u202e\\u05d0": 1}');
  await press(page, "Play");
  await staysText(page, "title", "role", "option");
  const challenge = { id: page.url().split("/").at(-1) };
  const { game_id: id } = await api.acceptChallenge({ client: south.client, path: challenge });

  await staysText(page, "label", "move", "title", "role");
  await settled(page);
  await page.getByLabel("Type a move").fill("nonsense");
  await press(page, "Play it");
  await staysText(page, "explain");
  await sees(page, "Ply: <u>");
  await inspect(page, "custom-unruly");
  await cell(page, "1,1").click();
  await staysText(page, "text", "cell");
  const [move] = (await api.getGame({ client: south.client, path: { id } })).legal_moves;
  await play(south, id, move);
  await staysText(page, "mask");
  await page.locator("[data-move]").first().click();
  await staysText(page, "view");
  await press(page, "Save this position");
  await sees(page, "Saved as");
  await staysText(page);
  await api.saveGame({ client: north.client, body: { game_id: id } });
  await play(south, id, move);
  for (const path of ["saved", "history", "rankings?game=unruly"]) {
    await page.goto(`${world.sandbox.url}/#/${path}`);
    await page.locator(".entries").first().waitFor();
    await staysText(page, "title");
  }
});
