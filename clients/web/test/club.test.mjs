import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import {
  api,
  becomes,
  downloaded,
  faultAt,
  field,
  fill,
  inspect,
  noLongerSees,
  PASSWORD,
  panel,
  parlor,
  press,
  sees,
} from "./browser.mjs";
import { mailbox } from "./mailbox.mjs";

test("an address is confirmed by mail, and then resets a forgotten password", async (context) => {
  const { links, url } = await mailbox(context);
  const flags = ["--smtp-url", url, "--mail-from", "club@example.org", "--public-url", "https://example.org"];
  const world = await parlor(context, flags);
  const page = await world.open(
    "account",
    await new api.Parlor(world.sandbox.url).signUp("north", PASSWORD, "north@example.org"),
  );
  const follow = async (count) => {
    await becomes(() => links.length, count);
    await page.goto(`${world.sandbox.url}/${links[count - 1]}`);
  };
  await sees(page, "north@example.org is not confirmed yet");
  await press(page, "Send again");
  await follow(2);
  await press(page, "Confirm it");
  await sees(page, "Your address is confirmed");
  await page.getByRole("link", { name: "Your account" }).click();
  await sees(page, "north@example.org is confirmed");

  await press(page, "Log out");
  await page.getByRole("link", { name: "Log in" }).click();
  await page.getByRole("link", { name: "Forgot your password?" }).click();
  await fill(page, { Email: "north@example.org" });
  await press(page, "Mail me a link");
  await follow(3);
  await fill(page, { "New password": "another horse" });
  await inspect(page, "reset-password");
  await press(page, "Set the password");
  await page.getByRole("navigation").getByRole("link", { name: "north" }).waitFor();
  await new api.Parlor(world.sandbox.url).logIn("north", "another horse");
  await page.reload();
  await fill(page, { "New password": "a third horse" });
  await press(page, "Set the password");
  await sees(page, "This link is wrong, used or too old");
});

test("an account makes a token with scopes, becomes a bot account, and downloads its data", async (context) => {
  const world = await parlor(context);
  const page = await world.open("account", await world.member("north"));
  await press(page, "New token");
  await fill(page, { "What it is for": "Reader" });
  await page.getByLabel("play:").uncheck();
  await press(page, "Make the token");
  const access_token = await field(page, "Your new token").inputValue();
  const script = new api.Parlor(world.sandbox.url, { tokens: { access_token } });
  await assert.rejects(script.challenge("chess"), { code: "insufficient_scope" });

  await press(page, "Make this a bot account");
  await sees(page, "This is for good");
  await fill(page, { "Your password": PASSWORD });
  await press(page, "Make it one for good");
  await page.getByRole("heading", { name: "Bot badge north" }).waitFor();
  assert.equal((await api.getMe({ client: script.client })).bot_account, true);
  const file = await downloaded(page, "Download my data");
  assert.deepEqual([file.name, JSON.parse(file.text).tokens[0].name], ["north.json", "Reader"]);
  await press(panel(page, "Personal tokens"), "Delete");
  await noLongerSees(page, "Reader");
  await assert.rejects(api.getMe({ client: script.client }), { code: "unauthenticated" });
});

test("a club without guests leads a visitor to the login", async (context) => {
  const world = await parlor(context, ["--no-guests"]);
  const north = await world.member("north");
  const table = await north.challenge("chess");
  const { game_id } = await north.challenge("tictactoe", { seat: 0, opponents: ["bot:1"] });
  const page = await world.open("");
  for (const [path, name] of [
    ["", "3+2 Blitz"],
    ["", "Log in to play"],
    [`games/${game_id}`, "Save this position"],
    [`games/${game_id}`, "Log in to write"],
    ["saved", "Log in or sign up"],
    [`challenges/${table.id}`, "Log in to play"],
  ]) {
    await page.goto(`${world.sandbox.url}/#/${path}`);
    await page.getByRole("button", { name }).or(page.getByRole("link", { name })).click();
    await sees(page, "you need an account to play");
  }
  assert.equal(await page.getByText("Forgot your password?").count(), 0);
  assert.deepEqual(
    (await page.requests()).filter((request) => request.method() === "POST"),
    [],
  );
  await fill(page, { "New name": "south", "New password": PASSWORD });
  await press(page, "Sign up");
  await press(page, "Sit down");
  await page.waitForURL(/#\/games\//);
});

test("under closed sign-up, an invitation makes one account, also of a guest", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  const database = ["--database", `sqlite://${folder}/parlor.db`];
  const world = await parlor(context, ["--no-sign-up", ...database]);
  context.after(() => rmSync(folder, { recursive: true }));
  const first = execFileSync(process.env.PARLOR_BIN ?? "parlor", ["invite", ...database])
    .toString()
    .trim();
  const desk = await world.open(`login?invitation=${first}`);
  await fill(desk, { "New name": "west", "New password": PASSWORD });
  await press(desk, "Sign up");
  await desk.getByRole("navigation").getByRole("link", { name: "west" }).waitFor();
  await world.sandbox.setRole("west", "moderator");
  await desk.goto(`${world.sandbox.url}/#/staff?part=invitations`);
  await desk.reload();
  for (const note of ["By mistake", "For north"]) {
    await fill(desk, { "Note (optional)": note });
    await press(desk, "Make an invitation");
    await sees(panel(desk, "Invitations"), note);
  }
  await press(desk.getByRole("listitem").filter({ hasText: "By mistake" }), "Delete");
  await noLongerSees(desk, "By mistake");
  const link = await field(desk, "Sign-up link").inputValue();

  const page = await world.open("account", await world.guest("north"));
  await fill(page, { "Choose a password": PASSWORD, "Your invitation": first });
  await press(page, "Keep this account");
  assert.match(await faultAt(page, "Your invitation"), /wrong, used or too old/);
  await page.goto(link);
  await sees(page, "Or start a new account");
  await fill(page, { "Choose a password": PASSWORD });
  await press(page, "Keep this account");
  await sees(page, "Quick play");
  await desk.reload();
  await sees(desk, "Used by north");
});
