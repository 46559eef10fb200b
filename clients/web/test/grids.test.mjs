import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  cell,
  fitsPhone,
  inspect,
  movesOf,
  parlor,
  play,
  reaches,
  sees,
  settled,
  startGame,
} from "./browser.mjs";

const CLOCK = { initial_s: 600, increment_s: 5 };

const shows = (page, label) => page.getByRole("button", { name: label, exact: true }).waitFor();
const focused = (page) => page.evaluate(() => document.activeElement.dataset.cell);
const coordinates = (page) =>
  page
    .locator("[data-coordinate]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.coordinate).join(""));

async function keys(page, ...names) {
  await settled(page);
  for (const name of names) await page.keyboard.press(name);
}

/** Opens a game from seat 0. The other seat moves by the SDK. */
async function open(context, setup) {
  const world = await parlor(context);
  const users = [await world.guest("north"), await world.guest("south")];
  const id = await startGame(users, setup, { clock: CLOCK });
  const page = await world.open(`games/${id}`, users[0]);
  await sees(page, "Your move");
  return { users, id, page };
}

/** Makes a move, and holds it back from the server until the board shows it as `label`. */
async function showsPending(page, move, label) {
  let hold;
  const held = new Promise((resolve) => {
    hold = resolve;
  });
  await page.route(/\/moves$/, hold, { times: 1 });
  await move();
  await shows(page, label);
  await (await held).continue();
  await page.locator(".grid .pending").waitFor({ state: "detached" });
}

test("tic-tac-toe is played by keyboard, and shows its winning line", async (context) => {
  const { users, id, page } = await open(context, { kind: "tictactoe" });
  const reply = async (move) => {
    await page.locator("h1 .status", { hasText: "south" }).waitFor();
    await play(users[1], id, move);
    await sees(page, "Your move");
  };
  assert.equal(await coordinates(page), "123456789");
  await cell(page, 1).focus();
  await keys(page, "ArrowUp", "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight");
  assert.equal(await focused(page), "3");
  await showsPending(page, () => keys(page, "Enter"), "Cell 3, top right, X, being sent");
  await reply("1");
  await sees(page, "south marks cell 1, top left.");
  assert.equal(await focused(page), "3");
  await keys(page, "ArrowDown", "ArrowLeft", "Space");
  await reply("2");
  await keys(page, "ArrowDown", "ArrowDown", "Home", "ArrowLeft", "Enter");
  await sees(page, "You won");
  await shows(page, "Cell 7, bottom left, X, in the winning line");
  assert.equal(await page.locator(".won").count(), 3);
  await fitsPhone(page);
  await inspect(page, "tictactoe");
});

test("reversi is played to the end", async (context) => {
  const { users, id, page } = await open(context, { kind: "reversi" });
  assert.equal(await coordinates(page), "12345678abcdefgh");
  await page.evaluate(() => {
    window.turned = [];
    addEventListener("transitionrun", ({ target }) => window.turned.push(target.parentElement.dataset.cell));
  });
  await cell(page, "d2").focus();
  await showsPending(page, () => keys(page, "ArrowDown", "Enter"), "d3, black, being sent");
  await sees(page, "north puts a disc on d3.");
  await page.waitForFunction(() => window.turned.includes("d4"));

  let game = await api.getGame({ client: users[0].client, path: { id } });
  let hasPassed = false;
  while (game.status === "active") {
    const { turn } = game;
    game = await api.getGame({ client: users[turn].client, path: { id } });
    if (game.state.passed && !hasPassed) {
      hasPassed = true;
      await reaches(page, game.version);
      await sees(page, "had to pass");
      await fitsPhone(page);
      await inspect(page, "reversi");
    }
    game = await play(users[turn], id, game.legal_moves[0]);
  }
  assert.ok(hasPassed);
  await sees(page, /You (won|lost)/);
  const count = (colour) => page.locator(`.grid .disc.${colour}`).count();
  assert.deepEqual([await count("black"), await count("white")], game.state.discs);

  await page.setViewportSize({ width: 360, height: 640 });
  const steps = await page.locator(".steps").boundingBox();
  assert.ok(steps.y + steps.height <= 640);
});

test("a double click against a bot puts one disc", async (context) => {
  const world = await parlor(context);
  const user = await world.guest("north");
  const id = await startGame([user], { kind: "reversi" }, { opponents: ["bot:1"] });
  const page = await world.open(`games/${id}`, user);
  await cell(page, "d3").click();
  await reaches(page, 2);
  await settled(page);
  // The second click lands on a square that can be played by now.
  await page.locator(".legal").first().hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await page.locator(".grid .pending").count(), 0);
  assert.equal((await movesOf(user, id)).length, 2);
});
