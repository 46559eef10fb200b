// What the browser tests share. With `FROM_SOURCE=1` they run the client as it is in `src`, and not
// the copy that is built into the binary.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before } from "node:test";
import { isDeepStrictEqual } from "node:util";
import axe from "axe-core";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import * as api from "../../typescript/dist/index.js";
import { Sandbox } from "../../typescript/dist/sandbox.js";
import { until } from "../../typescript/test/support.mjs";

export { api };
export const PHONE = { width: 375, height: 667 };
export const DESKTOP = { width: 1200, height: 800 };
export const PASSWORD = "correct horse";

let browser;
let builtFiles = [];
before(async () => {
  // The shell opens a page with about half the work, as it builds no window around it.
  const find = "command -v chromium-headless-shell || command -v chromium";
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", find]).toString().trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  if (!process.env.FROM_SOURCE) return;
  const entryPoints = { app: join(import.meta.dirname, "../src/main.tsx") };
  builtFiles = (await build({ entryPoints, bundle: true, format: "esm", outdir: "/", write: false }))
    .outputFiles;
});
after(() => browser.close());

/** The browser itself logs each request that fails or is refused, which many tests bring about. */
const FAILED_REQUEST = /^Failed to load resource: (net::ERR_|.* status of (4\d\d|50[23]))/;

/** A custom game's faults are 500s, which a test must say that it expects. */
const SERVER_FAULT = /^Failed to load resource: .* status of 500/;

/** A server, and ways to open it. Any error in a page, or request to another host, fails the test. */
export async function parlor(context, flags = []) {
  const world = { sandbox: await Sandbox.start(flags), faults: [] };
  const visitors = [];
  context.after(async () => {
    await Promise.all(visitors.map((visitor) => visitor.close()));
    await world.sandbox.stop();
    assert.deepEqual(world.faults, []);
  });

  /** Opens another tab in the browser of a page. */
  world.tab = (page, url = world.sandbox.url) => open(page.context(), url);
  const open = async (visitor, url) => {
    const page = await visitor.newPage();
    page.on("console", (message) => {
      if (world.expectsFaults && SERVER_FAULT.test(message.text())) return;
      if (message.type() === "error" && !FAILED_REQUEST.test(message.text()))
        world.faults.push(message.text());
    });
    page.on("pageerror", (error) => world.faults.push(error.message));
    page.on("dialog", (dialog) => dialog.accept());
    page.on("request", (request) => {
      if (![world.sandbox.url, new URL(url).origin].includes(new URL(request.url()).origin))
        world.faults.push(request.url());
    });
    await page.goto(url);
    return page;
  };

  /**
   * Opens a URL in a browser of its own, which has the login of `user` if that is given. With
   * `skipsTime`, the page's time runs as usual, and `page.clock` can move it on.
   */
  world.visit = async (
    url = world.sandbox.url,
    user = undefined,
    { skipsTime = false, hasTouch = false } = {},
  ) => {
    const localStorage = user ? [{ name: "parlor.tokens", value: JSON.stringify(user.session.tokens) }] : [];
    const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
    const visitor = await browser.newContext({ viewport: DESKTOP, storageState, hasTouch });
    visitors.push(visitor);
    if (skipsTime) await visitor.clock.install();
    for (const { path, text } of builtFiles) {
      const contentType = path.endsWith(".js") ? "text/javascript" : "text/css";
      await visitor.route(`**${path}`, (route) => route.fulfill({ contentType, body: text }));
    }
    return open(visitor, url);
  };

  /** Opens a page of the client, such as `games/ID`, as a user of the SDK or as nobody. */
  world.open = (path, user, options) => world.visit(`${world.sandbox.url}/#/${path}`, user, options);
  world.guest = (name) => world.sandbox.guest(name);
  world.member = (name) => new api.Parlor(world.sandbox.url).signUp(name, PASSWORD);
  world.staff = async (username, role) => {
    const user = await world.member(username);
    await world.sandbox.setRole(username, role);
    return user;
  };
  return world;
}

/** Starts a game between users in seat order, and gives its id. Bots go in `terms.opponents`. */
export async function startGame([first, ...others], setup, terms = {}) {
  const names = await Promise.all(others.map(async ({ client }) => (await api.getMe({ client })).username));
  let challenge = await first.challenge(setup, { seat: 0, opponents: names, ...terms });
  for (const { client } of others)
    challenge = await api.acceptChallenge({ client, path: { id: challenge.id } });
  return challenge.game_id;
}

export const play = ({ client }, id, move) => api.playMove({ client, path: { id }, body: { move } });

export async function movesOf({ client }, id) {
  return (await api.listMoves({ client, path: { id }, query: { limit: 200 } })).items;
}

/** Checks a page at both sizes and in both schemes. `SCREENSHOTS` names a folder for pictures of it. */
export async function inspect(page, name) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  for (const [size, colorScheme] of [
    [PHONE, "dark"],
    [DESKTOP, "light"],
  ]) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${name}: ${id} ${nodes[0].html}`),
      [],
    );
    assert.ok(
      await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      `${name} is too wide`,
    );
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${name}-${size.width}.png`, fullPage: true });
  }
  await page.emulateMedia({ reducedMotion: null });
}

/** Resizes a game's page, and brings what is sliding to its place, so that it can be measured. */
export async function resize(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
  });
}

/** Checks that a phone shows a game's board, with all that is on it, the clocks and the step buttons at once. */
export async function fitsPhone(page) {
  await resize(page, PHONE);
  const outside = await page.evaluate(() => {
    scrollTo(0, 0);
    const parts = document.querySelectorAll(
      ".stage :is(button, input, [role=img], [role=timer]), .steps button",
    );
    const isOutside = ({ top, left, right, bottom }) =>
      top < 0 || left < 0 || right > innerWidth || bottom > innerHeight;
    return [...parts].filter((part) => isOutside(part.getBoundingClientRect())).map((part) => part.outerHTML);
  });
  assert.deepEqual(outside, []);
  await page.setViewportSize(DESKTOP);
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const noLongerSees = (page, text) => page.getByText(text).first().waitFor({ state: "detached" });

/** Waits until controls take input again, which a click does by itself but a key does not. */
export const settled = (page) => page.waitForFunction(() => !document.querySelector("[data-settling]"));

/** Waits until the page has a game's version. A click on the way there may be ignored, as it is meant to be. */
export const reaches = (page, version) => page.locator(`.table[data-version="${version}"]`).waitFor();

/** Waits until `read` gives what is expected. */
export async function becomes(read, expected) {
  let actual;
  const isExpected = async () => {
    actual = await read();
    return isDeepStrictEqual(actual, expected);
  };
  await until(isExpected).catch((error) => {
    if (!(error instanceof assert.AssertionError)) throw error;
  });
  assert.deepEqual(actual, expected);
}

/** Gives the first request that a page has asked the feed to hold, even if that has gone out already. */
export async function heldRequest(page) {
  const isHeld = (request) => /updates.*wait=[1-9]/.test(request.url());
  await until(async () => (await page.requests()).some(isHeld));
  return (await page.requests()).find(isHeld);
}

export async function choose(page, choices) {
  for (const [name, value] of Object.entries(choices)) await page.selectOption(`[name=${name}]`, value);
}

/** Calls `move` on each turn, until the game is over. */
export async function playOut(page, move) {
  for (;;) {
    await page
      .locator("h1 .badge")
      .or(page.getByRole("button", { name: "Rematch" }))
      .waitFor();
    const [version, myTurn] = await page.evaluate(() => [
      document.querySelector(".table").dataset.version,
      !!document.querySelector("h1 .badge"),
    ]);
    if (!myTurn) return;
    await move();
    await page.locator(`.table:not([data-version="${version}"])`).waitFor();
  }
}

export const field = (scope, label) => scope.getByLabel(label, { exact: true });

export async function fill(scope, texts) {
  for (const [label, text] of Object.entries(texts)) await field(scope, label).fill(text);
}

export async function logIn(page, name, password = PASSWORD) {
  await fill(page, { Name: name, Password: password });
  await press(page, "Log in");
}

/** The message that a screen reader is given with a field that is marked as wrong. */
export async function faultAt(page, label) {
  const id = await field(page, label)
    .and(page.locator("[aria-invalid=true]"))
    .getAttribute("aria-describedby");
  return page.locator(`[id="${id}"]`).textContent();
}

export const panel = (page, name) => page.getByRole("region", { name, exact: true });

/** Presses a button, and gives the file that this saves. */
export async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}
