import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { Sandbox } from "../../typescript/dist/sandbox.js";

const PHONE = { width: 375, height: 740 };
const DESKTOP = { width: 1200, height: 800 };

let browser;
before(async () => {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
after(() => browser.close());

/** A server, and a way to open it as a new visitor. Any console error or foreign request fails the test. */
export async function parlor(context, flags = []) {
  const world = { sandbox: await Sandbox.start(flags), faults: [], mostHeld: 2 };
  const visitors = [];
  context.after(async () => {
    await Promise.all(visitors.map((visitor) => visitor.close()));
    await world.sandbox.stop();
    assert.deepEqual(world.faults, []);
  });
  world.visit = async (url = world.sandbox.url) => {
    visitors.push(await browser.newContext({ viewport: DESKTOP }));
    const page = await visitors.at(-1).newPage();
    const held = new Set();
    page.on("console", (message) => message.type() === "error" && world.faults.push(message.text()));
    page.on("pageerror", (error) => world.faults.push(error.message));
    page.on("dialog", (dialog) => dialog.accept());
    page.on("request", (request) => {
      if (![world.sandbox.url, new URL(url).origin].includes(new URL(request.url()).origin))
        world.faults.push(request.url());
      if (request.url().includes("wait=") && held.add(request).size > world.mostHeld)
        world.faults.push("too many held requests");
    });
    page.on("requestfinished", (request) => held.delete(request));
    page.on("requestfailed", (request) => held.delete(request));
    page.on("load", () => held.clear());
    await page.goto(url);
    return page;
  };
  return world;
}

/** Checks a page at both sizes and in both schemes. `SCREENSHOTS` names a folder for pictures of it. */
export async function inspect(page, name) {
  await page.evaluate(axe.source);
  for (const [size, colorScheme] of [
    [PHONE, "dark"],
    [DESKTOP, "light"],
  ]) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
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
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const sees = (page, text) => page.getByText(text).first().waitFor();

export async function choose(page, choices) {
  for (const [name, value] of Object.entries(choices)) await page.selectOption(`[name=${name}]`, value);
}

export async function newGame(page, choices) {
  await choose(page, choices);
  await page.getByRole("button", { name: /^Play/ }).click();
  await page.waitForURL(/games|challenges/);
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
