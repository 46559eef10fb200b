// What the tests of custom games share.

import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { becomes, parlor, startGame } from "./browser.mjs";

/** A server that has the examples and the games in `games/`. They are copied to `world.folder`. */
export async function customParlor(context) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-games-"));
  for (const from of ["../../../examples/games", "games"])
    cpSync(join(import.meta.dirname, from), folder, { recursive: true });
  const world = await parlor(context, ["--games", folder]);
  context.after(() => rmSync(folder, { recursive: true }));
  return Object.assign(world, { folder });
}

/** Opens a game from seat 0. The other seats move by the SDK. */
export async function openGame(context, setup, terms = {}) {
  const world = await customParlor(context);
  const names = ["north", "south", "east", "west", "upper", "lower"].slice(0, setup.seats ?? 2);
  const users = await Promise.all(names.map(world.guest));
  const id = await startGame(users, { kind: "custom", ...setup }, terms);
  return { world, users, id, page: await world.open(`games/${id}`, users[0]) };
}

export const moveButton = (page, move) => page.locator(`[data-move="${move}"]`);
export const drawnText = (page) => page.locator(".drawn-text").textContent();
export const draws = (page, text) => becomes(() => drawnText(page), text);
