// What the table does around any game's board.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  becomes,
  cell,
  inspect,
  movesOf,
  noLongerSees,
  PHONE,
  parlor,
  play,
  playOut,
  press,
  reaches,
  sees,
  settled,
  startGame,
} from "./browser.mjs";

/** North has seat 0, and the game open. */
async function table(context, kind, terms = {}, flags = []) {
  const world = await parlor(context, flags);
  const [north, south] = [await world.guest("north"), await world.guest("south")];
  const id = await startGame([north, south], kind, terms);
  const page = await world.open(`games/${id}`, north);
  await page.locator(".table").waitFor();
  const playBoth = async (moves) => {
    let game;
    for (const [index, move] of moves.split(" ").entries())
      game = await play(index % 2 ? south : north, id, move);
    await reaches(page, game.version);
  };
  const as = ({ client }, path = {}) => ({ client, path: { id, ...path } });
  return { ...world, north, south, id, page, playBoth, as };
}

const movesShown = async (page) =>
  (await page.locator(".moves li").allInnerTexts()).map((line) => line.replace(/\s+/g, " "));

test("what is typed while a message is on its way stays", async (context) => {
  const { open, id } = await table(context, "chess");
  // A visitor also becomes a guest meanwhile.
  const page = await open(`games/${id}`);
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/messages", (route) => released.then(() => route.continue()));
  const field = page.getByLabel("Message", { exact: true });
  await field.focus();
  await page.keyboard.type("<b>one</b>\ntwo\nthr");
  release();
  await sees(page, /guest\S+ two/);
  await noLongerSees(page, "Sending");
  assert.equal(await field.inputValue(), "thr");
  assert.deepEqual(await page.locator(".chat bdi").allInnerTexts(), ["<b>one</b>", "two"]);

  const long = "x".repeat(5000);
  await field.fill(long);
  await press(page, "Send");
  await field.and(page.locator('[aria-invalid="true"]')).waitFor();
  assert.equal(await field.inputValue(), long);
});

test("a takeback leads from history back to the game", async (context) => {
  const { page, playBoth, as, north, south, id } = await table(context, "chess");
  await playBoth("e4 e5 Nf3 Nc6");
  await becomes(() => movesShown(page), ["1. e4 e5", "2. Nf3 Nc6"]);
  await press(page, "Back");
  await sees(page, "Looking at an earlier position");
  await api.makeOffer({ ...as(north), body: { type: "takeback" } });
  await api.acceptOffer({ ...as(south, { type: "takeback" }), body: {} });
  await sees(page, "Your takeback was accepted.");
  await playBoth("d4 d5 c4 c6");
  await page.getByLabel("c6, black pawn").waitFor();
  await page.locator("h1 .badge").waitFor();
  await becomes(() => movesShown(page), ["1. e4 e5", "2. d4 d5", "3. c4 c6"]);
  assert.equal((await movesOf(north, id)).length, 6);
});

test("a typed move is played only on the position that is shown", async (context) => {
  const { page, playBoth, north, id } = await table(context, "chess");
  await playBoth("e4 e5");
  await sees(page, "e5");
  const field = page.getByLabel("Type a move");
  const time = (name) => page.locator(`.table[data-time=${name}]`).waitFor();
  await page.keyboard.press("Home");
  await time("past");
  await field.fill("Nf3");
  await time("present");
  await press(page, "First");
  await time("past");
  await sees(page, "Looking at the start");
  await press(page, "Play it");
  await time("present");
  assert.equal(await field.inputValue(), "Nf3");
  assert.equal((await movesOf(north, id)).length, 2);

  await field.fill("Ke3");
  await press(page, "Play it");
  await sees(page, /king can't move/i);
  assert.equal(await field.inputValue(), "Ke3");
  await field.fill("Nf3");
  await press(page, "Play it");
  await sees(page, "south to move");
  await sees(page.getByRole("log", { name: "Moves played" }), /north .*knight.*f3/);
});

test("a typed call is not sent just after an all-in, nor its refusal kept", async (context) => {
  const { page, north, south, id } = await table(context, { kind: "holdem", betting: "no_limit" });
  await play(north, id, "call");
  await sees(page, "south to move");
  await page.getByLabel("Type a move").fill("call");
  await press(page, "Play it");
  await sees(page, "It is not your turn.");
  // Enter clicks the form's button. This does so in the instant that the all-in is on screen.
  await page.evaluate(() => {
    const enter = () => document.querySelector("h1 .badge") && document.querySelector(".line button").click();
    new MutationObserver(enter).observe(document.querySelector(".table"), { attributeFilter: ["data-time"] });
  });
  await play(south, id, "all-in");
  await page.locator("h1 .badge").waitFor();
  await noLongerSees(page, "It is not your turn.");
  await settled(page);
  assert.equal((await movesOf(north, id)).length, 2);
  await press(page, "Play it");
  await sees(page, /You (win|lost|won)|wins|split/);
});

test("a game's end is told to a player who was in its history, with a rematch in view", async (context) => {
  const { page, as, north, south, id } = await table(context, "holdem");
  await play(north, id, "call");
  await sees(page, "south to move");
  await press(page, "First");
  await sees(page, "Looking at the start");
  await api.resign(as(south));
  await sees(page, "You won: south resigned");
  await page.setViewportSize(PHONE);
  const { y, height } = await page.getByRole("button", { name: "Rematch" }).boundingBox();
  assert.ok(y + height <= PHONE.height);
});

test("a press that began on one position does not act on the next", async (context) => {
  const { page, as, north, south, id } = await table(context, "tictactoe");
  await cell(page, 1).hover();
  await page.mouse.down();
  await play(north, id, "5");
  await play(south, id, "9");
  await page.getByLabel(/^Cell 9, .*, O$/).waitFor();
  await settled(page);
  await page.mouse.up();
  // The keyboard gets no further in the moment after a change.
  await cell(page, 2).focus();
  await page.evaluate(() => {
    new MutationObserver(() => document.querySelector("[data-settling] :focus")?.click()).observe(
      document.querySelector(".stage .guard"),
      { attributes: true },
    );
  });
  await play(north, id, "3");
  await reaches(page, 3);
  await settled(page);
  await play(south, id, "7");
  await page.getByLabel(/^Cell 7, .*, O$/).waitFor();
  await settled(page);
  assert.equal((await api.getGame(as(north))).ply, 4);
  await cell(page, 8).click();
  await sees(page, "south to move");
});

test("each side is told what became of an offer, and of the game", async (context) => {
  const { page, open, south, id, playBoth } = await table(context, "chess");
  const [other, watcher] = [await open(`games/${id}`, south), await open(`games/${id}`)];
  await press(page, "Offer a draw");
  await sees(other, "north offers a draw.");
  await inspect(other, "offer");
  await press(other, "Decline the draw");
  await sees(page, "Your draw offer was declined.");
  await sees(watcher, "north's draw offer was declined.");
  await playBoth("e4 e5");
  await noLongerSees(page, "declined");
  await press(page, "Resign");
  await sees(page, "You lost: you resigned");
  await sees(other, "You won: north resigned");
  await sees(watcher, "south won: north resigned");

  await press(page, "Rematch");
  await sees(page, "Waiting for south");
  await sees(watcher, "north offers a rematch.");
  await press(other, "Decline");
  await sees(page, "The rematch was declined.");
  await press(other, "Rematch");
  await sees(page, "south offers a rematch.");
  await noLongerSees(page, "invites you");
  await inspect(page, "rematch");
  await press(page, "Join the rematch");
  await other.locator("h1 .badge").waitFor();
  await watcher.getByRole("link", { name: "Watch the rematch" }).click();
  await sees(watcher, "south to move");
  await becomes(() => [page.url(), watcher.url()], [other.url(), other.url()]);
  await press(page, "Abort");
  await sees(other, "Aborted: north called it off");
  await other.goBack();
  await other.getByRole("link", { name: "Go to the rematch" }).waitFor();
});

test("whoever resigns a game of three has lost, though the others draw", async (context) => {
  const { guest, open } = await parlor(context);
  const players = [await guest("north"), await guest("south"), await guest("east")];
  const id = await startGame(players, "ulti");
  await api.resign({ client: players[0].client, path: { id } });
  await sees(await open(`games/${id}`, players[0]), "You lost: you resigned");
  await sees(await open(`games/${id}`, players[1]), "You shared first place: north resigned");
});

test("a game that nobody began says so, and a private one shows nothing", async (context) => {
  const terms = { clock: { initial_s: 60 }, visibility: "private" };
  const { page, sandbox, open, id } = await table(context, "chess", terms, ["--frozen-clock"]);
  await sandbox.advance(61);
  await sees(page, "Aborted: you made no first move in time");
  const stranger = await open(`games/${id}`);
  await sees(stranger, "This game is private, or does not exist");
  await inspect(stranger, "private");
});

test("a save has the position on screen, and a card game's says what it keeps", async (context) => {
  const { page, playBoth, north, south, sandbox } = await table(context, "chess");
  await playBoth("e4 e5 Nf3");
  await press(page, "e5");
  await sees(page, "Looking at an earlier position");
  await page.getByLabel("g1, white knight").waitFor();
  await press(page, "Save this position");
  await sees(page, "Saved as “Chess, after e5”.");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await sees(page, "Saved as");
  const { items } = await api.listSavedGames({ client: north.client });
  assert.deepEqual(
    items.map(({ ply }) => ply),
    [2],
  );
  await page.goto(`${sandbox.url}/#/games/${await startGame([north, south], "holdem")}`);
  await press(page, "Save the chips");
  await sees(page, "It keeps the chips, but no cards or moves.");
});

test("a move makes a sound, until that is turned off", async (context) => {
  const { page, playBoth } = await table(context, "tictactoe");
  const listen = () => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  };
  await page.evaluate(listen);
  await page.getByLabel("Message", { exact: true }).click();
  await playBoth("1 2");
  await page.waitForFunction(() => window.tones > 0);
  await press(page, "Turn sound off");
  await page.reload();
  await page.evaluate(listen);
  await cell(page, 5).click();
  await page.getByRole("log", { name: "Moves played" }).getByText("north").waitFor();
  assert.equal(await page.evaluate(() => window.tones), 0);
});

test("a kind without a module is played on the server's drawing", async (context) => {
  const { guest, open } = await parlor(context);
  const north = await guest("north");
  const page = await open(`games/${await startGame([north], "tictactoe", { opponents: ["bot:3"] })}`, north);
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
  const verdict = page.locator(".drawing", { hasText: "wins" });
  await verdict.waitFor();
  await press(page, "First");
  await verdict.waitFor({ state: "detached" });
});
