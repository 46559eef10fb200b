import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  becomes,
  cell,
  choose,
  fitsPhone,
  inspect,
  movesOf,
  PHONE,
  parlor,
  play,
  press,
  reaches,
  sees,
  settled,
  startGame,
} from "./browser.mjs";

const CLOCK = { initial_s: 600, increment_s: 5 };

/** Opens a game as White. Black moves by the SDK. */
async function asWhite(context, fen = undefined, terms = {}) {
  const world = await parlor(context);
  const [white, black] = [await world.guest("north"), await world.guest("south")];
  const id = await startGame([white, black], { kind: "chess", fen }, terms);
  const page = await world.open(`games/${id}`, white);
  await sees(page, "Your move");
  const played = async () => (await movesOf(white, id)).map(({ move }) => move).join(" ");
  const reply = async (move) => {
    await page.locator("h1 .status", { hasText: "south" }).waitFor();
    const { version } = await play(black, id, move);
    await page.waitForFunction((least) => document.querySelector(".table").dataset.version >= least, version);
  };
  return { world, white, black, id, page, played, reply };
}

async function centre(page, square) {
  const { x, y, width, height } = await cell(page, square).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function click(page, ...squares) {
  for (const square of squares) await page.mouse.click(...(await centre(page, square)));
}

async function lift(page, from, over) {
  await page.mouse.move(...(await centre(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, over)), { steps: 2 });
}

async function drag(page, from, to) {
  await lift(page, from, to);
  await page.mouse.up();
}

/** The browser takes it for a double click, however long `between` lasts. */
async function doubleClick(page, square, between) {
  await click(page, square);
  await between();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

async function keys(page, text) {
  for (const key of text.split(" "))
    await page.keyboard.press(key.replace(/^(Up|Down|Left|Right)$/, "Arrow$1"));
}

const marked = (page, mark) =>
  page.locator(`.grid .${mark}`).evaluateAll((all) =>
    all
      .map(({ dataset }) => dataset.cell)
      .sort()
      .join(" "),
  );
const shows = (page, label) => page.locator(`[data-cell][aria-label^="${label}"]`).waitFor();
const focused = (page) => page.evaluate(() => document.activeElement.dataset.cell);

const watchSlides = (page) =>
  page.evaluate(() => {
    const animate = Element.prototype.animate;
    window.slid = [];
    Element.prototype.animate = function (...given) {
      window.slid.push(this.closest("[data-cell]")?.dataset.cell);
      return animate.apply(this, given);
    };
  });
/** The squares that pieces have slid to since the last call. */
const slid = (page) => page.evaluate(() => window.slid.splice(0).sort().join(" "));

/** Holds the page's next move back. The function that it gives ends the wait, with what to do to the route. */
async function holdMove(page) {
  let hold;
  const held = new Promise((resolve) => {
    hold = resolve;
  });
  await page.route(/\/moves$/, hold, { times: 1 });
  return async (end) => end(await held);
}

test("two people play to mate with a promotion while a third watches", async (context) => {
  const { world, black, id, page } = await asWhite(context, undefined, { clock: CLOCK });
  const [other, watcher] = [await world.open(`games/${id}`, black), await world.open(`games/${id}`)];
  for (const viewer of [other, watcher]) await reaches(viewer, 0);
  assert.equal(await other.locator("[data-cell]").first().getAttribute("data-cell"), "h1");
  const coordinates = await other
    .locator("[data-coordinate]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.coordinate).join(""));
  assert.equal(coordinates, "12345678hgfedcba");

  const moves = "e2e4 f7f5 e4f5 g7g6 f5g6 g8f6 g6g7 h7h6 g7h8 f6g8".split(" ");
  for (const [index, move] of moves.entries()) {
    const [mover, from, to] = [index % 2 ? other : page, move.slice(0, 2), move.slice(2)];
    await sees(mover, "Your move");
    await (index % 2 ? drag : click)(mover, from, to);
    if (move === "g7h8") {
      await fitsPhone(page);
      await inspect(page, "promotion");
      await press(page, "white knight");
    }
    await reaches(mover, index + 1);
  }
  await sees(page, "Your move");
  await click(page, "d1");
  await fitsPhone(page);
  await inspect(page, "chess");
  await click(page, "h5");
  await sees(page, "You won by checkmate");
  for (const viewer of [other, watcher]) await sees(viewer, /by checkmate/);
  await shows(other, "e8, black king, in check");
  await sees(watcher, "north takes on h8 with the pawn and promotes to a knight.");
  await sees(watcher, "north moves the queen to h5, checkmate.");
  await click(watcher, "d2");
  assert.equal(await marked(watcher, "selected"), "");
});

test("a mouse selects on press, may slip, and drags a piece", async (context) => {
  const fen = "r3k3/7p/8/3pP3/8/2N5/8/R3K2R w KQq d6 0 31";
  const { page, played, reply } = await asWhite(context, fen);
  const { x, y, width } = await cell(page, "c3").boundingBox();
  await page.mouse.move(x + width - 1, y + 20);
  await page.mouse.down();
  assert.equal(await marked(page, "selected"), "c3");
  await page.mouse.move(x + width + 1, y + 21);
  await page.mouse.up();
  assert.equal(await marked(page, "selected"), "c3");
  assert.equal(await marked(page, "legal:not(.capture)"), "a2 a4 b1 b5 d1 e2 e4");
  assert.equal(await marked(page, "capture"), "d5");
  await click(page, "e5");
  assert.equal(await marked(page, "capture"), "d6");
  const target = await cell(page, "d6").boundingBox();
  await page.mouse.move(target.x + 1, target.y + 20);
  await page.mouse.down();
  await page.mouse.move(target.x - 1, target.y + 20);
  await page.mouse.up();
  await reply("h7h6");

  await drag(page, "c3", "c5");
  assert.equal(await marked(page, "selected"), "");
  await lift(page, "e1", "h1");
  const king = await cell(page, "e1").locator(".piece").boundingBox();
  const [right, lower] = await centre(page, "h1");
  assert.ok(Math.hypot(king.x + king.width / 2 - right, king.y + king.height / 2 - lower) < 2);
  await page.mouse.up();
  await sees(page, "north castles kingside.");
  assert.equal(await played(), "e5d6 h7h6 e1g1");
  assert.deepEqual(await page.locator(".round .quiet").allTextContents(), ["31.", "32."]);
});

test("a finger taps and drags", async (context) => {
  const { page, played, reply } = await asWhite(context, "7k/1P5p/8/8/8/8/4P3/K5N1 w - -");
  await page.setViewportSize(PHONE);
  const screen = await page.context().newCDPSession(page);
  await screen.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  const send = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  // All is sent at once, or a slow machine would make a long press of a tap.
  const touch = (...path) =>
    Promise.all([
      ...path.map(([x, y], index) => send(index === 0 ? "touchStart" : "touchMove", { x, y })),
      send("touchEnd"),
    ]);
  const [x, y] = await centre(page, "e2");
  await touch([x, y], [x + 2, y - 2]);
  await shows(page, "e2, white pawn, selected");
  await touch(await centre(page, "e4"));
  await reply("h7h6");
  await touch(await centre(page, "g1"), await centre(page, "g2"), await centre(page, "f3"));
  await reply("h6h5");
  await touch(await centre(page, "b7"));
  await touch(await centre(page, "b8"));
  await page.getByRole("dialog").waitFor();
  await settled(page);
  await touch(await centre(page, "b6"));
  await sees(page, "promotes to a rook, check");
  assert.equal(await played(), "e2e4 h7h6 g1f3 h6h5 b7b8r");
});

test("pieces slide, unless they were dropped or motion is unwanted", async (context) => {
  const { page, reply } = await asWhite(context, "4k3/7p/8/8/8/8/P7/4K2R w K -");
  await watchSlides(page);
  await drag(page, "a2", "a4");
  await reply("h7h6");
  assert.equal(await slid(page), "h6");
  await click(page, "e1", "g1");
  await sees(page, "castles");
  assert.equal(await slid(page), "f1 g1");
  // After a move by mouse, the arrow keys are still the history's.
  await keys(page, "Left");
  await shows(page, "e1, white king");
  assert.equal(await slid(page), "e1 h1");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await press(page, "Latest");
  await shows(page, "g1, white king");
  assert.equal(await slid(page), "");
});

test("a move shows before it is confirmed, and goes back if it is refused", async (context) => {
  const { page, played, black, id } = await asWhite(context);
  let release = await holdMove(page);
  await click(page, "e2", "e4");
  await shows(page, "e4, white pawn, being sent");
  await shows(page, "e2, empty");
  await click(page, "d2", "d4");
  assert.equal(await marked(page, "premove"), "d2 d4");
  await release((route) => route.continue({ postData: { ...route.request().postDataJSON(), move: "e2e5" } }));
  await shows(page, "e2, white pawn");
  await sees(page, "Your move");
  assert.equal((await marked(page, "pending")) + (await marked(page, "premove")), "");
  assert.equal(await played(), "");

  // The opponent's reply overtakes the server's answer, which the premove does not wait for.
  release = await holdMove(page);
  await click(page, "e2", "e4", "g1", "f3");
  await release(async (route) => {
    const response = await route.fetch();
    await play(black, id, "e7e5");
    await shows(page, "e5, black pawn");
    await sees(page, "north moves the knight to f3.");
    await route.fulfill({ response });
  });
  await sees(page, "south to move");
  assert.equal(await marked(page, "pending"), "");
});

test("a premove is played if it is legal, and can be cancelled", async (context) => {
  const { page, played, reply } = await asWhite(context, "3r3k/1P4pp/8/8/8/8/3PN3/K2R4 w - -");
  await click(page, "a1", "b1", "d1");
  assert.equal(await marked(page, "reachable"), "c1 d2 e1 f1 g1 h1");
  await click(page, "a5");
  for (const cancel of [
    () => click(page, "a5"),
    () => cell(page, "a5").click({ button: "right" }),
    () => keys(page, "Escape"),
  ]) {
    await drag(page, "e2", "f4");
    assert.equal(await marked(page, "premove"), "e2 f4");
    await cancel();
    assert.equal(await marked(page, "premove"), "");
  }
  await click(page, "d1", "d2");
  await reply("h7h6");
  await sees(page, "Your move");
  assert.equal(await marked(page, "premove"), "");

  await click(page, "b1", "a1", "d1", "d2");
  await reply("d8d2");
  await sees(page, "north takes on d2 with the rook.");
  await drag(page, "b7", "b8");
  await reply("g7g6");
  await sees(page, "promotes to a queen, check");
  assert.equal(await played(), "a1b1 h7h6 b1a1 d8d2 d1d2 g7g6 b7b8q");
});

test("a premove is dropped in history, on a takeback and at the end", async (context) => {
  const { page, played, white, black, id } = await asWhite(context);
  const queue = async () => {
    await click(page, "g1", "f3");
    await shows(page, "f3, empty, premove");
  };
  await click(page, "e2", "e4");
  await sees(page, "north moves the pawn to e4.");
  await queue();
  await press(page, "Back");
  await shows(page, "e2, white pawn");
  await press(page, "Latest");
  await shows(page, "e4, white pawn");
  assert.equal(await marked(page, "premove"), "");

  await queue();
  await api.makeOffer({ client: white.client, path: { id }, body: { type: "takeback" } });
  await api.acceptOffer({ client: black.client, path: { id, type: "takeback" }, body: {} });
  await sees(page, "Your move");
  assert.equal(await marked(page, "premove"), "");
  await click(page, "d2", "d4");
  await sees(page, "north moves the pawn to d4.");
  await queue();
  await api.resign({ client: black.client, path: { id } });
  await sees(page, "You won");
  assert.equal(await marked(page, "premove"), "");
  assert.equal(await played(), "d2d4");
});

test("a selection and a drag outlast the opponent's move", async (context) => {
  const { page, played, reply } = await asWhite(context);
  await click(page, "e2", "e4", "g1");
  await reply("d7d5");
  await click(page, "f3");
  await lift(page, "b1", "b3");
  await reply("a7a6");
  await page.mouse.move(...(await centre(page, "c3")));
  await page.mouse.up();
  await lift(page, "e4", "e5");
  await reply("d5e4");
  await page.mouse.up();
  assert.equal((await marked(page, "selected")) + (await marked(page, "dragged")), "");
  assert.equal(await played(), "e2e4 d7d5 g1f3 a7a6 b1c3 d5e4");
});

test("a double click against a bot makes one move", async (context) => {
  const world = await parlor(context);
  const user = await world.guest("north");
  // Black must take the queen on g8, where the knight could then take back.
  const fen = "5r1k/1P4pp/7N/3Q4/8/8/8/K5R1 w - -";
  const id = await startGame([user], { kind: "chess", fen }, { opponents: ["bot:1"] });
  const page = await world.open(`games/${id}`, user);
  await sees(page, "Your move");

  await click(page, "b7");
  await doubleClick(page, "b8", () => settled(page));
  await press(page, "Cancel");
  await shows(page, "b7, white pawn");

  await click(page, "d5");
  await doubleClick(page, "g8", async () => {
    await shows(page, "g8, black rook");
    await settled(page);
  });
  assert.equal((await marked(page, "selected")) + (await marked(page, "pending")), "");
  assert.deepEqual(
    (await movesOf(user, id)).map(({ move }) => move),
    ["d5g8", "f8g8"],
  );
});

test("a double click keeps its premove, and selects nothing", async (context) => {
  const { page } = await asWhite(context);
  await click(page, "e2");
  await cell(page, "e4").dblclick();
  await sees(page, "north moves the pawn to e4.");
  assert.equal(await marked(page, "selected"), "");
  await click(page, "d1");
  await cell(page, "d2").dblclick();
  assert.equal(await marked(page, "premove"), "d1 d2");
  assert.equal(await marked(page, "selected"), "");
});

test("chess is played by keyboard, with a premove and a promotion", async (context) => {
  const { page, played, reply } = await asWhite(context, "8/P7/7k/8/8/8/8/K7 w - -");
  await cell(page, "a8").focus();
  await keys(page, "Up Left Down Left");
  assert.equal(await focused(page), "a7");
  await keys(page, "End Right");
  assert.equal(await focused(page), "h7");
  await keys(page, "Home Enter");
  await sees(page, "Selected a7. Can go to: a8.");
  await keys(page, "Up Enter Escape");
  assert.equal(await focused(page), "a7");
  await keys(page, "Space Up Space");
  await settled(page);
  await keys(page, "Down Down Enter");
  await shows(page, "a8, white rook");
  assert.equal(await focused(page), "a8");
  await keys(page, "Enter Right Enter");
  await sees(page, "Premove from a8 to b8.");
  await reply("h6h5");
  await sees(page, "north moves the rook to b8.");
  assert.equal(await focused(page), "b8");
  assert.equal(await played(), "a7a8r h6h5 a8b8");
});

const firstRank = (page) =>
  page.locator('[data-cell$="1"]').evaluateAll((all) => {
    const letters = { king: "K", rook: "R" };
    return all
      .map((one) => letters[one.getAttribute("aria-label").match(/white (\w+)/)?.[1]] ?? ".")
      .join("");
  });

test("Chess960 is chosen in the lobby, with a position or without", async (context) => {
  const world = await parlor(context);
  const page = await world.open("", await world.member("north"));
  await choose(page, { opponent: "link" });
  await page.locator("[name=rated]").waitFor();
  assert.equal(await page.locator("[name=position]").count(), 0);
  await choose(page, { chess960: "true" });
  await page.locator("[name=rated]").waitFor({ state: "detached" });
  await press(page, "Play");
  await sees(page, "Chess960 · A random position");

  await page.getByRole("link", { name: "Parlor" }).click();
  await choose(page, { chess960: "true", seat: "0" });
  await page.fill("[name=position]", "0");
  await inspect(page, "lobby-chess960");
  await press(page, "Play");
  await sees(page, "Chess960 #0");
  assert.equal(await firstRank(page), ".....RKR");
});

test("in Chess960 the king castles by going to its rook, by click or drag", async (context) => {
  const world = await parlor(context);
  const [white, black] = [await world.guest("north"), await world.guest("south")];
  const page = await world.open("", white);
  await watchSlides(page);
  // The first rank, the gesture, the move that is sent, the rank after it, and where pieces slide to.
  for (const [before, gesture, from, to, move, after, slides] of [
    ["5KR1", click, "f1", "g1", "f1g1", ".....RK.", "f1 g1"],
    ["5KR1", drag, "f1", "g1", "f1g1", ".....RK.", "f1"],
    ["6KR", click, "g1", "h1", "g1h1", ".....RK.", "f1"],
    ["6KR", drag, "g1", "h1", "g1h1", ".....RK.", "f1 g1"],
    ["3RK3", drag, "e1", "d1", "e1d1", "..KR....", "c1"],
    ["RK6", click, "b1", "a1", "b1a1", "..KR....", "c1 d1"],
    ["RK6", click, "b1", "c1", "b1c1", "R.K.....", "c1"],
    ["1K5R", drag, "b1", "g1", "b1h1", ".....RK.", "f1"],
  ]) {
    const fen = `8/4k2p/8/8/8/8/8/${before} w KQ -`;
    const id = await startGame([white, black], { kind: "chess", chess960: true, fen });
    await page.goto(`${world.sandbox.url}/#/games/${id}`);
    await sees(page, "Your move");
    await slid(page);
    const release = await holdMove(page);
    await gesture(page, from, to);
    await becomes(() => firstRank(page), after);
    await release((route) => route.continue());
    await reaches(page, 1);
    const [{ move: sent }] = await movesOf(white, id);
    assert.deepEqual([sent, await firstRank(page), await slid(page)], [move, after, slides]);
  }
});

test("castling can be a premove, in Chess960 too", async (context) => {
  const world = await parlor(context);
  const [white, black] = [await world.guest("north"), await world.guest("south")];
  const page = await world.open("", white);
  for (const [rank, chess960, king, reachable, target, move] of [
    ["RN2K2R w KQ", false, "e1", "d1 d2 e2 f1 f2 g1 h1", "h1", "e1g1"],
    ["RR4KR w HB", true, "g1", "b1 c1 f1 f2 g2 h1 h2", "c1", "g1b1"],
    ["6KR w K", true, "g1", "f1 f2 g2 h1 h2", "h1", "g1h1"],
  ]) {
    const fen = `8/4k2p/8/8/8/8/P7/${rank} -`;
    const id = await startGame([white, black], { kind: "chess", chess960, fen });
    await play(white, id, "a3");
    await page.goto(`${world.sandbox.url}/#/games/${id}`);
    await reaches(page, 1);
    await click(page, king);
    assert.equal(await marked(page, "reachable"), reachable);
    if (target === "c1") await inspect(page, "chess960");
    await click(page, target);
    await play(black, id, "h6");
    await reaches(page, 3);
    assert.equal((await movesOf(white, id))[2].move, move);
  }
});
