// What the card games' tests share.

import assert from "node:assert/strict";
import { api, DESKTOP, fitsPhone, movesOf, play, resize, settled } from "./browser.mjs";

export const CLOCK = { initial_s: 1800, increment_s: 5 };
/** As long as a name can be. */
export const LONG_NAMES = [
  "Wolfgang_Amadeus_Mozart1",
  "Maximiliana_Wunderkammer",
  "Bartholomew_Montgomery_3",
];

/** Plays moves by the SDK, each for whoever is on turn. */
export async function playAll(users, id, moves) {
  let game = await api.getGame({ client: users[0].client, path: { id } });
  for (const move of moves) game = await play(users[game.turn], id, move);
  return game;
}

/** Plays moves, and takes the page straight to where they lead. */
export async function skipTo(page, users, id, moves) {
  const { version } = await playAll(users, id, moves);
  await page.reload();
  await page.locator(`.table[data-version="${version}"][data-time=present]`).waitFor();
}

export async function myTurn(page) {
  await page.locator("h1 .badge").waitFor();
  await settled(page);
}

export const labels = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.getAttribute("aria-label")));

export async function playedBy(user, id, seat) {
  return (await movesOf(user, id)).filter((move) => move.seat === seat).map(({ move }) => move);
}

/** The second click comes only when the opponents have answered, and another control is in its place. */
export async function slowDoubleClick(page, button) {
  await myTurn(page);
  const { x, y, width, height } = await button.boundingBox();
  const point = [x + width / 2, y + height / 2];
  const version = await page.locator(".table").getAttribute("data-version");
  await page.mouse.click(...point);
  await page.locator(`.table:not([data-version="${version}"])`).waitFor();
  await myTurn(page);
  assert.ok(await page.evaluate((at) => !!document.elementFromPoint(...at).closest("button:enabled"), point));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await page.locator("h1 .badge").count(), 1);
}

/** Checks two sizes of phone, and gives what must not move during a game on the smaller. */
export async function fitsPhones(page, name) {
  await fitsPhone(page);
  await resize(page, { width: 360, height: 640 });
  const { cut, bottom, felt } = await page.evaluate(() => {
    const parts = document.querySelectorAll(".card-table :is(button:not([data-card]), .sheet, .desk, .felt)");
    const spills = (part) =>
      part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
    return {
      cut: [...parts].filter(spills).map((part) => part.outerHTML.slice(0, 200)),
      bottom: document.querySelector(".steps").getBoundingClientRect().bottom + scrollY,
      felt: document.querySelector(".felt").offsetHeight,
    };
  });
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}-360.png`, animations: "disabled" });
  assert.deepEqual(cut, [], name);
  assert.ok(bottom <= 640, `${name}: the step buttons end at ${bottom}`);
  await page.setViewportSize(DESKTOP);
  return felt;
}

/** Presses Tab until a control has the focus, without leaving the table. */
export async function tabTo(page, control) {
  while (!(await control.evaluate((one) => one === document.activeElement))) {
    await page.keyboard.press("Tab");
    assert.equal(await page.locator(".card-table:focus-within").count(), 1);
  }
}

/** Holds back the page's moves, until the function that it gives is called. */
export async function holdMoves(page) {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/moves", (route) => held.then(() => route.continue()));
  return release;
}
