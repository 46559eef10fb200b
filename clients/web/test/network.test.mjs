// Outages, many tabs, and a proxy.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Sandbox } from "../../typescript/dist/sandbox.js";
import { holding, proxy, until } from "../../typescript/test/support.mjs";
import {
  api,
  cell,
  heldRequest,
  inspect,
  movesOf,
  noLongerSees,
  parlor,
  play,
  press,
  sees,
  startGame,
} from "./browser.mjs";

/** A wire to a server. While `isCut`, it swallows all bytes and closes nothing, like a dead network. */
async function cable(context, url) {
  const wire = { isCut: false };
  const sockets = [];
  const server = createServer((near) => {
    const far = connect(new URL(url).port, "127.0.0.1");
    let isDead = false;
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (bytes) => {
        isDead ||= wire.isCut;
        if (!isDead) to.write(bytes);
      });
      from.on("close", () => isDead || wire.isCut || to.destroy()).on("error", () => {});
    }
    sockets.push(near, far);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return Object.assign(wire, { url: `http://127.0.0.1:${server.address().port}` });
}

const texts = async (user, id) => (await movesOf(user, id)).map(({ move }) => move);

test("an outage without a sign is noticed, and the page then catches up", async (context) => {
  const { sandbox, guest, visit } = await parlor(context);
  const [north, south] = [await guest("north"), await guest("south")];
  const id = await startGame([north, south], "tictactoe");
  const wire = await cable(context, sandbox.url);
  const page = await visit(`${wire.url}/#/games/${id}`, south, { skipsTime: true });
  await sees(page, "north to move");
  // A request is given up five seconds after its wait.
  assert.ok(Number(new URL((await heldRequest(page)).url()).searchParams.get("wait")) + 5 < 15);
  wire.isCut = true;
  await play(north, id, "5");
  await page.clock.fastForward(15_000);
  await sees(page, "Reconnecting");
  await inspect(page, "reconnecting");
  wire.isCut = false;
  await page.clock.fastForward(5000);
  await page.locator("h1 .badge").waitFor();
  await noLongerSees(page, "Reconnecting");
});

test("an outage keeps a move and a message, for longer than a request is retried", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  const flags = ["--database", `sqlite://${folder}/games.db`];
  const world = await parlor(context, flags);
  context.after(() => rmSync(folder, { recursive: true }));
  const [north, south] = [await world.guest("north"), await world.guest("south")];
  const id = await startGame([north, south], "reversi", { clock: { initial_s: 600 } });
  const page = await world.open(`games/${id}`, north, { skipsTime: true });
  await sees(page, "Your move");
  await world.sandbox.stop("SIGKILL");
  await cell(page, "d3").click();
  await sees(page, "Your move is waiting to be sent");
  await cell(page, "c4").click();
  await page.getByLabel("Message", { exact: true }).fill("Still there?");
  await press(page, "Send");
  await press(page, "Save this position");
  // The save gives up after eight seconds.
  await until(async () => {
    await page.clock.fastForward(1000);
    return page.getByText("can't be reached").first().isVisible();
  });
  await page.clock.fastForward(2000);
  await page.waitForEvent("requestfailed", (request) => request.url().endsWith("/moves"));
  world.sandbox = await Sandbox.start(flags, new URL(world.sandbox.url).host);
  await page.clock.fastForward(5000);
  await sees(page, "south to move");
  await sees(page, "north Still there?");
  await noLongerSees(page, "Reconnecting");
  assert.equal(await page.locator(".banners").innerText(), "");
  assert.deepEqual(await texts(south, id), ["d3"]);
  assert.equal((await api.listMessages({ client: south.client, path: { id } })).items.length, 1);
});

test("play goes on when the feed shows a move whose own answer is still missing", async (context) => {
  const { guest, open } = await parlor(context);
  const [north, south] = [await guest("north"), await guest("south")];
  const id = await startGame([north, south], "tictactoe");
  const page = await open(`games/${id}`, north);
  await page.route("**/moves", (route) => route.fetch());
  await cell(page, 5).click();
  await sees(page, "south to move");
  await play(south, id, "1");
  await cell(page, 9).and(page.locator(".legal")).click();
  await sees(page, "south to move");
  assert.deepEqual(await texts(south, id), ["5", "1", "9"]);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("ten tabs share one held request, also after the tab that held it is gone", async (context) => {
  const { sandbox, guest, open, tab } = await parlor(context);
  const [north, south, east] = [await guest("north"), await guest("south"), await guest("east")];
  const games = [];
  for (let count = 0; count < 10; count++) {
    // North plays in half of them, and only watches the others.
    const id = await startGame([south, count % 2 ? east : north], "tictactoe");
    const page = games[0]
      ? await tab(games[0].page, `${sandbox.url}/#/games/${id}`)
      : await open(`games/${id}`, north);
    await sees(page, "south to move");
    games.push({ id, page });
  }
  await holding(sandbox, 1);
  for (const { id, page } of games) {
    await play(south, id, "5");
    await page.getByLabel(/^Cell 5, .*, X$/).waitFor();
  }
  await games.pop().page.close({ runBeforeUnload: true });
  for (const { id, page } of games.filter((_, index) => index % 2 === 0)) {
    await cell(page, 1).click();
    await until(async () => (await texts(south, id)).length === 2);
  }
  await play(east, games[1].id, "9");
  await games[1].page.getByLabel(/^Cell 9, .*, O$/).waitFor();
  await holding(sandbox, 1);
});

test("a tab takes over from one that has stopped without a word, and tells it all when it wakes", async (context) => {
  const { sandbox, guest, open, tab } = await parlor(context);
  const [north, south] = [await guest("north"), await guest("south")];
  const id = await startGame([south, north], "tictactoe");
  const second = await startGame([south, north], "tictactoe");
  const page = await open(`games/${id}`, north);
  await sees(page, "south to move");
  const other = await tab(page, `${sandbox.url}/#/rankings`);
  await heldRequest(other);
  // Its further requests get no answer, so it can learn of the second move only from the first tab.
  const unanswered = [];
  await other.route(/updates/, (route) => unanswered.push(route.request()));
  const browser = await other.context().newCDPSession(other);
  await browser.send("Debugger.enable");
  await browser.send("Debugger.pause");
  await play(south, id, "5");
  await page.locator("h1 .badge").waitFor();
  await play(south, second, "5");
  await sees(page, "2 games await you");
  await browser.detach();
  await sees(other, "2 games await you");
  await until(() => unanswered.every((request) => request.failure()));
  await holding(sandbox, 1);
});

test("the client and the API's pages work under a path", async (context) => {
  const { sandbox, visit, guest } = await parlor(context);
  const wire = await proxy(context, sandbox.url, "/club/games");
  const challenge = await (await guest("south")).challenge("tictactoe", { seat: 1 });
  const page = await visit(`${wire.url}/#/challenges/${challenge.id}`);
  await press(page, "Sit down as a guest");
  await cell(page, 5).click();
  await sees(page, "south to move");
  // The viewer works for several seconds on a contract of this size, even on an idle machine.
  page.setDefaultTimeout(120_000);
  for (const goToDocs of [
    () => page.getByRole("link", { name: "API" }).click(),
    () => page.goto(`${wire.url}/docs/`),
  ]) {
    await goToDocs();
    await page.getByRole("button", { name: /^GET\s+\/healthz/ }).click();
    await press(page, "Try it out");
    const [answer] = await Promise.all([page.waitForResponse(/healthz/), press(page, "Execute")]);
    assert.deepEqual([answer.url(), answer.status()], [`${wire.url}/healthz`, 200]);
  }
  const strays = wire.seen.map(({ url }) => url).filter((url) => !url.startsWith("/club/games/"));
  assert.deepEqual(strays, []);
});
