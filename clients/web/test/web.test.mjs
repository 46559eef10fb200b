import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { seek } from "../../typescript/dist/index.js";
import { Sandbox } from "../../typescript/dist/sandbox.js";
import { cell, choose, inspect, newGame, parlor, playOut, press, sees } from "./browser.mjs";

test("two people play chess to mate while a third watches", async (context) => {
  const { visit } = await parlor(context);
  const white = await visit();
  await newGame(white, { kind: "chess", opponent: "anyone", seat: "0", clock: "600 5" });
  await sees(white, "Open seat");
  await inspect(white, "invitation");
  const black = await visit();
  await black.getByRole("link", { name: /^Chess with/ }).waitFor();
  await inspect(black, "lobby");
  await black.getByRole("link", { name: /^Chess with/ }).click();
  await press(black, "Sit down");
  await sees(white, "Your move");
  const watcher = await visit();
  await watcher.getByRole("link", { name: /^Chess:/ }).click();
  await watcher.getByLabel("Message", { exact: true }).fill("<b>Good luck</b>");
  await press(watcher, "Send");

  const click = async (page, from, to) => {
    await sees(page, "Your move");
    await cell(page, from).click();
    await cell(page, to).and(page.locator(".legal")).click();
    await page.locator("h1 .status, .promotion").waitFor();
  };
  await click(white, "e2", "e4");
  await sees(black, "Your move");
  assert.equal(await black.locator("[data-cell]").first().getAttribute("data-cell"), "h1");
  await cell(black, "f7").dragTo(cell(black, "f5"));
  await sees(white, "Your move");
  await white.getByLabel("Type a move").fill("exf5");
  await white.keyboard.press("Enter");
  await click(black, "g7", "g6");
  await press(black, "Offer a draw");
  await press(white, "Decline the draw");
  await click(white, "f5", "g6");
  await click(black, "e7", "e6");
  await click(white, "g6", "g7");
  await click(black, "d7", "d6");
  await click(white, "g7", "h8");
  await inspect(white, "promotion");
  await press(white, "white knight");
  await click(black, "b8", "d7");
  await white.reload();
  await click(white, "a2", "a3");
  await click(black, "d8", "e7");
  await click(white, "d1", "h5");
  await cell(black, "e8").and(black.locator(".check")).waitFor();
  await sees(black, "<b>Good luck</b>");
  await sees(black, /Watching: guest/);
  await inspect(black, "chess");
  await click(black, "e7", "f7");
  await click(white, "h5", "f7");
  await click(black, "e8", "d8");
  await click(white, "f7", "f3");
  await click(black, "d7", "c5");
  await click(white, "f3", "f8");
  await click(black, "d8", "d7");
  await click(white, "f8", "f7");
  await click(black, "d7", "d8");
  await click(white, "f1", "b5");
  await click(black, "a7", "a6");
  await click(white, "f7", "e8");
  for (const page of [white, black, watcher]) await sees(page, /wins \(checkmate\)/);

  await press(watcher, "First");
  await watcher.getByLabel("e2, white pawn").waitFor();
  await press(white, "Rematch");
  await press(black, "Join the rematch");
  await sees(black, "Your move");
  await watcher.getByRole("link", { name: "Rankings" }).click();
  await sees(watcher, "100 points");
  await inspect(watcher, "rankings");
});

test("two people who look for an opponent at once meet", async (context) => {
  const { visit, sandbox } = await parlor(context);
  const { client } = await sandbox.guest("picky");
  await seek({ client, body: { setup: { kind: "reversi" }, rating_range: 150 } });
  const pages = [await visit(), await visit()];
  await sees(pages[0], "rating within 150");

  await Promise.all(
    pages.map((page) => newGame(page, { kind: "chess", opponent: "anyone", clock: "180 2" })),
  );
  await Promise.all(pages.map((page) => page.waitForURL(/games/)));
  assert.equal(pages[0].url(), pages[1].url());
  // The inbox is shown at once, also when it has not changed since the last look.
  for (const _ of [1, 2]) {
    await pages[0].getByRole("link", { name: "Parlor" }).click();
    await pages[0].getByRole("link", { name: /^Chess:/ }).click({ timeout: 15_000 });
  }
});

test("a login that has ended leaves a visitor", async (context) => {
  const world = await parlor(context);
  const { session } = await world.sandbox.guest();
  const page = await world.visit();
  await page.evaluate(
    (tokens) => localStorage.setItem("parlor.tokens", JSON.stringify(tokens)),
    session.tokens,
  );
  await session.logOut();
  await page.reload();
  await page.getByRole("button", { name: "Play as a guest" }).waitFor();
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  // The browser itself logs each refusal.
  world.faults = world.faults.filter((fault) => !fault.includes("401"));
});

test("tic-tac-toe is played by keyboard, and shows its winning line", async (context) => {
  const page = await (await parlor(context)).visit();
  await newGame(page, { kind: "tictactoe", opponent: "bot:3", seat: "0" });
  await cell(page, 1).focus();
  await playOut(page, async () => {
    while (!(await page.locator(".legal:focus").count())) await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
  });
  assert.equal(await page.locator(".won").count(), 3);
  await inspect(page, "tictactoe");
});

test("a kind without a module is played on the server's drawing", async (context) => {
  const page = await (await parlor(context)).visit();
  await newGame(page, { kind: "tictactoe", opponent: "bot:3", seat: "0" });
  // From here on, the server seems to call the kind by another name.
  await page.addInitScript(() => {
    const send = window.fetch;
    window.fetch = async (request) => {
      const answer = await send(request);
      if (!answer.ok) return answer;
      return new Response((await answer.text()).replaceAll('"tictactoe"', '"unheard_of"'), answer);
    };
  });
  await page.reload();
  await page.locator("[data-move]").first().waitFor();
  await inspect(page, "unknown");
  await playOut(page, () => page.locator("[data-move]").first().click());
  const verdict = page.locator(".drawing", { hasText: "bot:3 wins" });
  await verdict.waitFor();
  await press(page, "First");
  await verdict.waitFor({ state: "detached" });
});

test("reversi goes on after the server has crashed", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  const flags = ["--database", `sqlite://${folder}/games.db`];
  const world = await parlor(context, flags);
  context.after(() => rmSync(folder, { recursive: true }));
  const page = await world.visit();
  await newGame(page, { kind: "reversi", opponent: "bot:1", seat: "0" });
  let turn = 0;
  await playOut(page, async () => {
    if (++turn === 4) {
      await inspect(page, "reversi");
      await world.sandbox.stop("SIGKILL");
      world.sandbox = await Sandbox.start(flags, new URL(world.sandbox.url).host);
    }
    await page.locator(".legal").first().click();
  });
  await sees(page, /(wins|Draw), \d+ to \d+/);
  // The browser itself logs each connection that fails.
  world.faults = world.faults.filter((fault) => !fault.includes("net::ERR_"));
});

test("hold'em keeps a showdown up until the player moves on", async (context) => {
  const { visit, sandbox } = await parlor(context);
  const page = await visit();
  const decks = ["As Ah Ks Kh 2c 7d 9h Jc 3s", "Qs Qh Js Jh 2c 7d 9h 4c 3s"];
  const rival = await sandbox.guest("south");
  const challenge = await rival.challenge(
    { kind: "holdem", deals: 2 },
    { seat: 1, decks, visibility: "private" },
  );
  const calling = rival.started(challenge).then(async (table) => {
    for await (const turn of table.turns()) await turn.play(turn.game.state.to_call ? "call" : "check");
  });
  await page.goto(`${sandbox.url}/#/challenges/${challenge.id}`);
  await press(page, "Sit down");
  await page.getByLabel("Amount").fill("25");
  await press(page, "Raise to 25");
  await sees(page, "flop. Pot 50");
  await inspect(page, "holdem");
  let showdowns = 0;
  await playOut(page, async () => {
    if (await page.getByRole("button", { name: "Next hand" }).isVisible()) {
      await page.getByLabel("king of spades").waitFor();
      await sees(page, "wins 50 with pair");
      await inspect(page, "showdown");
      await press(page, "Next hand");
      showdowns++;
    }
    await press(page, "Check");
  });
  await calling;
  assert.equal(showdowns, 1);
  await sees(page, "1035 to 965");
});

test("ulti is played from the discard to the settlement", async (context) => {
  const page = await (await parlor(context)).visit();
  await newGame(page, { kind: "ulti", opponent: "bot:1", seat: "0", rules: "standard", deals: "1" });
  const hand = page.locator(".hand button");
  for (const index of [0, 10, 11]) await hand.nth(index).click();
  assert.equal(await page.locator('.hand [aria-pressed="true"]').count(), 2);
  await press(page, "ulti");
  await sees(page, "Worth 4 (ulti 4 + game 1)");
  await inspect(page, "ulti-bid");
  await press(page, "Bid ulti");
  await page.locator("[data-move=pass]").waitFor();
  let turn = 0;
  await playOut(page, async () => {
    if (++turn === 5) await inspect(page, "ulti");
    await page.locator(".hand button:enabled, [data-move=pass], [data-move^=trump]").first().click();
  });
  await sees(page, /(Won|Lost) ulti, worth 4/);
  await sees(page, "1st place");
  await inspect(page, "settlement");
});

test("an account imports, resumes, saves and exports games, and is deleted", async (context) => {
  const page = await (await parlor(context)).visit();
  const open = (name) => page.getByRole("link", { name }).click();
  await open("Log in");
  await page.getByLabel("New name").fill("north");
  await page.getByLabel("New password").fill("correct horse");
  await inspect(page, "login");
  await press(page, "Sign up");
  await open("north");
  await page.getByLabel("Email").fill("north@example.org");
  await page.getByLabel("Current password").fill("correct horse");
  await press(page, "Save");
  await sees(page, "is saved");
  await inspect(page, "account");
  await press(page, "Log out");
  await page.getByLabel("Name", { exact: true }).fill("north");
  await page.getByLabel("Password", { exact: true }).fill("correct horse");
  await press(page, "Log in");
  await sees(page, "My games");

  await open("Saved");
  const buffer = Buffer.from('[White "<i>one</i>"]\n1. e4 e5 2. Nf3\n[White "two"]\n1. e5');
  await page.getByLabel("File").setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer });
  await press(page, "Import");
  await sees(page, "Game 2, line 4");
  await inspect(page, "saves");
  await open("<i>one</i>");
  await press(page, "Back");
  await page.getByLabel("g1, white knight").waitFor();
  await inspect(page, "save");
  await choose(page, { opponent: "bot:1", seat: "0" });
  await press(page, "Resume");
  await sees(page, "Your move");
  await press(page, "Save this position");
  await sees(page, "at ply 2");
  await press(page, "Resign");
  await sees(page, "resignation");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  assert.match(readFileSync(await file.path(), "utf8"), /1\. e4 e5 0-1/);

  await open("north");
  await page.getByLabel("Password to confirm").fill("correct horse");
  await press(page, "Delete account");
  await page.getByRole("link", { name: "Log in" }).waitFor();
});

test("a game's styles reach only its own board", () => {
  const games = join(import.meta.dirname, "../src/games");
  const sheets = readdirSync(games, { recursive: true }).filter((path) => /\/.*\.css$/.test(path));
  assert.ok(sheets.length >= 5);
  for (const sheet of sheets) {
    const outermost = readFileSync(join(games, sheet), "utf8").match(/^[^\s}/].*/gm);
    assert.deepEqual(outermost, [`:where([data-game="${sheet.split("/")[0]}"]) {`], sheet);
  }
});
