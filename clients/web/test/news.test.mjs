// What is said on whichever page is open.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  cell,
  heldRequest,
  inspect,
  noLongerSees,
  PASSWORD,
  parlor,
  play,
  press,
  sees,
  settled,
  startGame,
} from "./browser.mjs";

const at = ({ client }, { id }) => ({ client, path: { id } });

test("an invitation, a withdrawal, a decline and a start reach whoever reads the rankings", async (context) => {
  const { guest, open } = await parlor(context);
  const [north, south] = [await guest("north"), await guest("south")];
  const page = await open("rankings", north);
  const invitation = await south.challenge("reversi", { opponents: ["north"] });
  await sees(page, "south invites you to Reversi.");
  await inspect(page, "news");
  await api.withdrawChallenge(at(south, invitation));
  await sees(page, "south withdrew the invitation to Reversi.");
  await noLongerSees(page, "invites you");

  const heard = page.waitForResponse(
    async (answer) => /updates/.test(answer.url()) && (await answer.text().catch(() => "")).includes("chess"),
  );
  const own = await north.challenge("chess", { opponents: ["south"] });
  await heard;
  await api.declineChallenge(at(south, own));
  await sees(page, "south declined your invitation to Chess.");

  const id = await startGame([south, north], "chess");
  await sees(page, "Your game of Chess with south has started.");
  await page.getByRole("link", { name: "Go to the game" }).click();
  await page.waitForURL(`**/games/${id}`);
  await page.goBack();
  await noLongerSees(page, "has started");
});

test("a start is announced though the table waits in another tab, until the first move", async (context) => {
  const { guest, open, tab, sandbox } = await parlor(context);
  const [north, south] = [await guest("north"), await guest("south")];
  const challenge = await north.challenge("tictactoe", { seat: 0 });
  const waiting = await open(`challenges/${challenge.id}`, north);
  await sees(waiting, "Your seat");
  const reading = await tab(waiting, `${sandbox.url}/#/rankings`);
  await heldRequest(reading);
  await api.acceptChallenge(at(south, challenge));
  await waiting.locator("h1 .badge").waitFor();
  await settled(waiting);
  await sees(reading, "has started");
  await cell(waiting, 5).click();
  await noLongerSees(reading, "has started");
});

test("a double click on Decline does not reach the lobby behind it", async (context) => {
  const { guest, open } = await parlor(context);
  const [north, south] = [await guest("north"), await guest("south")];
  const { id } = await south.challenge("chess", { opponents: ["north"] });
  const page = await open(`challenges/${id}`, north);
  await press(page, "Decline");
  const tile = page.getByRole("button", { name: /^10\+0/ });
  await tile.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await settled(page);
  assert.equal(await tile.getAttribute("aria-disabled"), "false");
  assert.equal(await tile.getAttribute("aria-pressed"), "false");
  await tile.click();
  await tile.and(page.locator('[aria-pressed="true"]')).waitFor();
});

test("the header and the title count the games that await you, and lead round them", async (context) => {
  const { guest, open } = await parlor(context);
  const [north, south] = [await guest("north"), await guest("south")];
  const slow = await startGame([north, south], "tictactoe");
  const urgent = await startGame([north, south], "tictactoe", { clock: { initial_s: 600 } });
  const theirs = await startGame([south, north], "tictactoe");
  const page = await open("rankings", north);
  const next = async (name, id) => {
    await page.getByRole("link", { name }).click();
    await page.waitForURL(`**/games/${id}`);
    await page.locator(`.awaiting[href$="${id}"]`).waitFor({ state: "detached" });
  };
  await sees(page, "2 games await you");
  await inspect(page, "awaiting");
  await next("2 games await you", urgent);
  await page.waitForFunction(() => document.title === "(2) Your move · Parlor");
  await cell(page, 5).click();
  await next("1 game awaits you", slow);
  await cell(page, 5).click();
  await page.waitForFunction(() => document.title === "Parlor");
  await play(south, theirs, "5");
  await next("1 game awaits you", theirs);
});

test("a login that is ended elsewhere is told so", async (context) => {
  const { member, open, sandbox } = await parlor(context);
  const page = await open("rankings", await member("north"));
  await page.locator("nav").getByText("north").waitFor();
  const { client } = await new api.Parlor(sandbox.url).logIn("north", PASSWORD);
  await api.updateMe({ client, body: { password: "another horse", current_password: PASSWORD } });
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await sees(page, "Your login was ended");
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await page.locator("nav").getByText("north").waitFor({ state: "detached" });
});
