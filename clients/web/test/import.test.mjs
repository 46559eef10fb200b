import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { api, becomes, choose, inspect, noLongerSees, parlor, press, sees } from "./browser.mjs";

const IMPORTS = "**/saved-games/import?*";

const file = (name, bytes) => ({ name, mimeType: "text/plain", buffer: Buffer.from(bytes, "latin1") });
const pick = (page, files) => page.getByLabel("Files", { exact: true }).setInputFiles(files);
const pasted = (page) => page.getByRole("textbox", { name: "Pasted text" });
const reportOf = (page, name) => page.getByRole("article", { name });
const chosenFiles = (page) => page.locator(".chosen-files li b").allTextContents();

async function savedNames({ client }) {
  return (await api.listSavedGames({ client })).items.map(({ name }) => name).sort();
}

async function start(context, flags) {
  const world = await parlor(context, flags);
  const north = await world.guest("north");
  return { north, page: await world.open("saved", north) };
}

test("files and text are imported in turn, and one that fails stops no other", async (context) => {
  const { north, page } = await start(context, ["--max-import-games", "3"]);
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  let requests = 0;
  await page.route(IMPORTS, async (route) => {
    if (++requests === 2) await held;
    await route.continue();
  });
  await pick(page, [
    // "Таль" in Windows-1251.
    file("<b>riga.pgn", '[White "\xd2\xe0\xeb\xfc"]\n1. e4 *\n\n[White "Cy"]\n\n1. e4 e5\n2. Ke3 *'),
    file("many.pgn", "1. e4 *\n".repeat(4)),
    file("mistake.pgn", "1. d4 *"),
  ]);
  await pick(page, file("photo.png", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\b\x06\0\0\0"));
  await press(page, "Remove mistake.pgn");
  await pasted(page).fill('[White "Réti"]\n1. e4 e5 2. Sf3 Sc6 3. Lb5 *');
  await choose(page, { charset: "windows-1251" });
  await page.getByRole("button", { name: "Import", exact: true }).dblclick();

  await sees(page, "Importing 2 of 4: many.pgn");
  assert.equal(await page.getByRole("progressbar").evaluate((bar) => bar.position), 1 / 4);
  const riga = reportOf(page, "<b>riga.pgn");
  await sees(riga, "1 game imported, 1 left out.");
  await sees(riga, "Read as windows-1251.");
  assert.match(await riga.getByRole("listitem").innerText(), /^Game 2, line 7\s+“Ke3”: a king can't/);
  await press(page, "Import");
  release();

  await sees(page, "2 games imported, 1 left out. Failed: 2 files.");
  await sees(reportOf(page, "many.pgn"), "A file can have up to 3 games.");
  await sees(reportOf(page, "photo.png"), "This file can't be read as text.");
  await sees(reportOf(page, "Pasted text"), "It was read with the piece letters KDTLS (German).");
  assert.deepEqual([requests, await savedNames(north)], [4, ["Réti", "Таль"]]);
  assert.deepEqual(await chosenFiles(page), ["many.pgn", "photo.png"]);
  assert.equal(await pasted(page).inputValue(), "");
  await sees(page.getByRole("region", { name: "Mine" }), "Réti");
  await inspect(page, "import");

  // The second half of a double click may come when the work is over.
  await page.getByRole("button", { name: "Import", exact: true }).dispatchEvent("click", { detail: 2 });
  await choose(page, { charset: "utf-8" });
  await press(page, "Remove many.pgn");
  await press(page, "Remove photo.png");
  await pick(page, file("latin.pgn", '[White "R\xe9ti"] 1. Nf3 *'));
  await press(page, "Import");
  await sees(page, "This file is not in UTF-8. Choose another encoding.");
  assert.equal(requests, 5);
});

test("pasted text stays until its language is chosen, and is not saved twice", async (context) => {
  const { north, page } = await start(context);
  await press(page, "Import");
  await sees(page, "Choose a file, or paste new games.");
  await pasted(page).fill("1. e4 e5 2. Se2 *");
  await press(page, "Import");
  await sees(page, "KDTLS (German) and KDVSJ (Czech); choose the “Language of the moves”.");
  await choose(page, { language: "own" });
  await page.getByLabel("Piece letters").fill("KKK");
  await press(page, "Import");
  await sees(page, "Give five different letters");
  assert.equal(await page.getByLabel("Piece letters").getAttribute("aria-invalid"), "true");
  await inspect(page, "import-letters");
  await page.getByLabel("Piece letters").fill("KDVSJ");
  await press(page, "Import");
  await sees(page, "1 game imported.");
  await noLongerSees(page, "Choose a file, or paste new games.");

  const text = "1. e4 e5 2. Se2 *\n\n1. e5 *";
  await pasted(page).fill(text);
  await choose(page, { language: "de" });
  await press(page, "Import");
  await sees(page, "1 game imported, 1 left out.");
  await sees(page, "The good games of this text are saved.");
  assert.equal(await pasted(page).inputValue(), text);
  await press(page, "Import");
  await sees(page, "Choose a file, or paste new games.");
  const { client } = north;
  const secondMove = async ({ id }) => (await api.listSavedMoves({ client, path: { id } })).items[2].notation;
  const { items } = await api.listSavedGames({ client });
  assert.deepEqual((await Promise.all(items.map(secondMove))).sort(), ["Be2", "Ne2"]);

  // The server knows all that the form offers.
  const offered = (name) =>
    page
      .locator(`[name=${name}] option`)
      .evaluateAll((all) => all.slice(1).map(({ value, text }) => [value, text]));
  for (const [charset] of await offered("charset")) {
    const bytes = Buffer.from("1. e5 *", charset.startsWith("utf-16") ? "utf16le" : "ascii");
    const body = new Blob([charset === "utf-16be" ? bytes.swap16() : bytes]);
    const report = await api.importGames({ client, query: { kind: "chess", charset }, body });
    assert.equal(report.charset.toLowerCase(), charset);
  }
  const languages = (await offered("language")).slice(0, -1);
  assert.equal(languages.length, 21);
  for (const [pieces, text] of languages) {
    const query = { kind: "chess", pieces };
    const { rejected } = await api.importGames({ client, query, body: new Blob(["1. Zf3 *"]) });
    assert.ok(rejected[0].detail.includes(`letters ${text.match(/\((.*)\)/)[1]} `), text);
  }
});

test("a dropped file with many rejections, a file that is gone, and a binary one", async (context) => {
  const { page } = await start(context);
  await choose(page, { kind: "reversi" });
  await noLongerSees(page, "Language of the moves");
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["f5a1\n".repeat(120)], "wrong.txt"));
    return dragged;
  });
  for (const _ of ["once", "again"]) await pasted(page).dispatchEvent("drop", { dataTransfer });
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "moved.txt"), "f5d6");
  await pick(page, join(folder, "moved.txt"));
  await becomes(() => chosenFiles(page), ["wrong.txt", "moved.txt"]);
  rmSync(join(folder, "moved.txt"));
  await press(page, "Import");
  await sees(page, "0 games imported, 120 left out. Failed: 1 file.");
  await sees(reportOf(page, "moved.txt"), "choose it again");
  assert.deepEqual(await chosenFiles(page), ["wrong.txt"]);
  assert.equal(await reportOf(page, "wrong.txt").getByRole("listitem").count(), 5);
  await press(page, "Show 100 more of 115");
  await press(page, "Show 15 more");
  await sees(page, "Game 120, line 120");

  // A WTHOR file of 1981 with two games: f5 d6, and a1.
  const header = [20, 25, 1, 1, 2, 0, 0, 0, 0, 0, 0xbd, 7, 8, 0, 24, 0];
  const game = (...moves) => [1, 0, 2, 0, 3, 0, 34, 32, ...moves, ...Array(60 - moves.length).fill(0)];
  await press(page, "Remove wrong.txt");
  await pick(page, file("1981.wtb", [...header, ...game(56, 64), ...game(11)]));
  await press(page, "Import");
  await sees(page, "1 game imported, 1 left out.");
  await sees(page, /^Game 2$/);
  assert.doesNotMatch(await reportOf(page, "1981.wtb").innerText(), /Read as/);
});
