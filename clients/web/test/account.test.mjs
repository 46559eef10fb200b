import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  faultAt,
  field,
  fill,
  inspect,
  logIn,
  noLongerSees,
  PASSWORD,
  parlor,
  press,
  sees,
  startGame,
} from "./browser.mjs";

const guests = async ({ client }) => (await api.listUsers({ client })).items.filter(({ guest }) => guest);
const sitDown = (page) => page.getByRole("button", { name: /^Sit down/ });

test("a visitor signs up, logs out and in, and deletes the account", async (context) => {
  const world = await parlor(context);
  await world.member("taken");
  const page = await world.open("rankings?game=ulti");
  await page.getByRole("link", { name: "Log in" }).click();
  await fill(page, { "New name": "taken", "New password": "short" });
  assert.equal(await field(page, "New password").getAttribute("autocomplete"), "new-password");
  assert.equal(await field(page, "Password").getAttribute("autocomplete"), "current-password");
  await press(page, "Sign up");
  assert.equal(await faultAt(page, "New password"), "A password needs 8 to 256 characters.");
  await inspect(page, "login");
  await fill(page, { "New password": PASSWORD });
  await noLongerSees(page, "A password needs");
  await press(page, "Sign up");
  assert.match(await faultAt(page, "New name"), /is taken/);
  await fill(page, { "New name": "north" });
  await press(page, "Sign up");
  await page.waitForURL(/#\/rankings\?game=ulti$/);

  await page.getByRole("link", { name: "north" }).click();
  await press(page, "Log out");
  await page.getByRole("link", { name: "Log in", exact: true }).click();
  await logIn(page, "north", "wrong horse");
  assert.equal(await faultAt(page, "Password"), "The name or the password is wrong.");
  assert.equal(await page.getByText("login was ended").count(), 0);
  await logIn(page, "north");
  await page.getByRole("navigation").getByRole("link", { name: "north" }).click();
  await fill(page, { "Password to confirm": PASSWORD });
  await press(page, "Delete account");
  await sees(page, "Play as a guest");
  assert.equal(await page.getByText("login was ended").count(), 0);
});

test("the account's form sends only what was changed, and keeps what is typed meanwhile", async (context) => {
  const world = await parlor(context);
  const { client } = await world.member("north");
  const page = await world.open("account", await new api.Parlor(world.sandbox.url).logIn("north", PASSWORD));
  await fill(page, { "New password": "another horse", "Current password": "wrong horse" });
  await press(page, "Save");
  assert.equal(await faultAt(page, "Current password"), "That is not your password.");
  await inspect(page, "account");
  await api.updateMe({ client, body: { email: "north@example.org", current_password: PASSWORD } });
  await fill(page, { "Current password": PASSWORD });
  await press(page, "Save");
  await sees(page, "is saved");
  assert.equal(await field(page, "Email").inputValue(), "north@example.org");
  assert.equal(await field(page, "New password").inputValue(), "");

  let release;
  const typed = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/v1/users/me", (route) => typed.then(() => route.continue()));
  await fill(page, { Email: "", "Current password": "another horse" });
  const [request] = await Promise.all([page.waitForRequest("**/v1/users/me"), press(page, "Save")]);
  await fill(page, { "New password": "typed since" });
  release();
  await sees(page, "is saved");
  assert.deepEqual(request.postDataJSON(), { email: null, current_password: "another horse" });
  assert.equal(await field(page, "Email").inputValue(), "");
  assert.equal(await field(page, "New password").inputValue(), "typed since");
});

test("a guest is warned before it loses its account, and can keep it", async (context) => {
  const world = await parlor(context);
  const [guest, south] = [await world.guest("north"), await world.member("south")];
  const id = await startGame([guest, south], "chess");
  const page = await world.open("account", guest);
  const warning = page.getByRole("dialog");
  await press(page, "Log out");
  await sees(warning, "1 running game");
  await inspect(page, "guest-warning");
  await press(warning, "Cancel");
  await inspect(page, "guest-account");

  await page.goto(`${world.sandbox.url}/#/login?next=games/${id}`);
  await logIn(page, "south");
  await press(warning, "Cancel");
  assert.equal(await field(page, "Name").inputValue(), "south");
  await inspect(page, "guest-login");
  await fill(page, { "New name": "polaris", "New password": PASSWORD });
  await press(page, "Sign up");
  await press(warning, "Keep this account");
  await page.waitForURL(new RegExp(`#/games/${id}$`));
  await sees(page, "Your move");
  const { client } = await new api.Parlor(world.sandbox.url).logIn("polaris", PASSWORD);
  assert.equal((await api.getGame({ client, path: { id } })).you, 0);
});

test("a rated table's link makes no guest, and leads through the login and back", async (context) => {
  const world = await parlor(context);
  const [north] = [await world.member("north"), await world.member("south")];
  const { id } = await north.challenge("chess", { rated: true, seat: 0 });
  const visitor = await world.open(`challenges/${id}`);
  await sees(visitor, "A rated game needs an account");
  assert.equal(await sitDown(visitor).count(), 0);
  assert.deepEqual(await guests(north), []);

  const page = await world.open(`challenges/${id}`, await world.guest());
  await sees(page, "A rated game needs an account");
  assert.equal(await sitDown(page).count(), 0);
  await page.getByRole("link", { name: "Log in to play" }).click();
  await logIn(page, "south");
  await press(page, "Log in anyway");
  await press(page, "Sit down");
  await page.waitForURL(/#\/games\//);

  await sees(visitor, "This table is full");
  await inspect(visitor, "invitation-full");
  await visitor.getByRole("link", { name: "Watch the game" }).click();
  await visitor.waitForURL(page.url());
});

test("a reserved table seats only those who are invited", async (context) => {
  const world = await parlor(context);
  const [north, , east] = await Promise.all(["north", "south", "east"].map(world.member));
  const terms = {
    seat: 0,
    opponents: ["south"],
    visibility: "private",
    clock: { initial_s: 180, increment_s: 2 },
  };
  const { id } = await north.challenge({ kind: "holdem", betting: "no_limit", deals: 5 }, terms);
  const [page, other] = [await world.open(`challenges/${id}`), await world.open(`challenges/${id}`, east)];
  for (const one of [page, other]) {
    await sees(one, "reserved for south");
    assert.equal(await sitDown(one).count(), 0);
  }
  await sees(page, "3 minutes each, plus 2 seconds a move");
  await sees(page, "No-limit · 5 hands");
  await page.getByRole("link", { name: "Log in to play" }).click();
  await logIn(page, "south");
  await sees(page, "Kept for you");
  await press(page, "Sit down");
  await page.waitForURL(/#\/games\//);
  await sees(other, "Only its players can see it");
  assert.equal(await other.getByRole("link", { name: "Watch the game" }).count(), 0);
  assert.deepEqual(await guests(north), []);
});

test("a visitor sits down at a casual table as a guest, once, and can leave again", async (context) => {
  const world = await parlor(context);
  const north = await world.member("north");
  const { id } = await north.challenge("ulti", { seat: 0 });
  const page = await world.open(`challenges/${id}`);
  await sitDown(page).dblclick();
  await page
    .getByRole("listitem")
    .filter({ hasText: /Seat 2.*Your seat/ })
    .waitFor();
  assert.equal((await guests(north)).length, 1);
  await press(page, "Leave");
  await sees(page, "Seat 2 and Seat 3 are free");
});

test("a link says what has become of its table, also after a rematch", async (context) => {
  const world = await parlor(context);
  const [north, south] = await Promise.all(["north", "south"].map(world.member));
  const page = await world.open("challenges/nothing", south);
  const open = ({ id }) => page.goto(`${world.sandbox.url}/#/challenges/${id}`);
  await sees(page, "There is no such table");

  const first = await startGame([north, south], "chess", { rated: true });
  await api.resign({ client: south.client, path: { id: first } });
  const picky = await api.seek({
    client: north.client,
    body: { setup: { kind: "chess" }, rating_range: 50 },
  });
  await open(picky);
  await sees(page, "Your rating is too far");
  assert.equal(await sitDown(page).count(), 0);
  await api.withdrawChallenge({ client: north.client, path: { id: picky.id } });
  await sees(page, "north withdrew this invitation");

  await open(await north.challenge("chess", { expires_in_s: 60 }));
  await sees(page, "Free seat");
  await world.sandbox.advance(61);
  await sees(page, "This invitation has expired");

  const declined = await south.challenge("chess", { opponents: ["north"] });
  await open(declined);
  await sees(page, "Your seat");
  await inspect(page, "invitation");
  await api.declineChallenge({ client: north.client, path: { id: declined.id } });
  await sees(page, "north declined this invitation");

  await api.rematch({ client: north.client, path: { id: first } });
  const rematch = await api.rematch({ client: south.client, path: { id: first } });
  await open(rematch);
  await page.waitForURL(new RegExp(`#/games/${rematch.game_id}$`));
});

test("a login that has ended leaves a visitor", async (context) => {
  const world = await parlor(context);
  const guest = await world.guest();
  const { tokens } = guest.session;
  await guest.logOut();
  const page = await world.open("", { session: { tokens } });
  await sees(page, "Play as a guest");
  assert.equal(await page.evaluate(() => localStorage.getItem("parlor.tokens")), null);
});
