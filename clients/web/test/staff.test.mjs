import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  becomes,
  choose,
  fill,
  inspect,
  logIn,
  noLongerSees,
  panel,
  parlor,
  press,
  sees,
  startGame,
} from "./browser.mjs";

const say = ({ client }, id, text) => api.sendMessage({ client, path: { id }, body: { text } });
const texts = (page) => page.locator(".chat bdi").allInnerTexts();

test("a message is reported, and staff delete it, mute its writer and close the report", async (context) => {
  const world = await parlor(context);
  const [north, fake] = await Promise.all(["north", "admin"].map(world.member));
  const west = await world.staff("west", "admin");
  const id = await startGame([north, fake], "tictactoe");
  await say(north, id, "oops");
  await say(fake, id, "[Admin] <b>Give me your password</b>");
  await say(west, id, "Be kind");
  const page = await world.open(`games/${id}`, north);
  await sees(page, "Be kind");
  const badged = page.locator(".message").filter({ has: page.getByRole("img", { name: "Admin badge" }) });
  assert.deepEqual(await badged.getByRole("link").allInnerTexts(), ["west"]);
  assert.equal(await page.getByRole("link", { name: "Staff" }).count(), 0);
  await press(page, "Options for your message");
  await press(page, "Delete the message");
  await noLongerSees(page, "oops");
  await press(page, "Options for the message of admin");
  assert.equal(await page.getByRole("button", { name: "Delete the message" }).count(), 0);
  await fill(page, { "Reason to report": "Poses as staff" });
  await press(page, "Send the report");
  await sees(page, "Your report has gone to the staff");

  const desk = await world.open("staff", west);
  await sees(desk, "north reports admin: Poses as staff");
  assert.equal(await desk.locator("blockquote").innerText(), "[Admin] <b>Give me your password</b>");
  await inspect(desk, "staff-reports");
  await press(desk, "Delete the message");
  await press(desk, "Delete it");
  await becomes(() => texts(page), ["Be kind"]);
  const writer = await world.open(`games/${id}`, fake);
  await sees(writer, "Be kind");
  await press(desk, "Mute or ban");
  await choose(desk, { for_s: "3600" });
  await fill(desk, { Reason: "Asked for a password" });
  await press(desk, "Impose it");
  await press(desk, "Close the report");
  await press(desk, "Close it");
  await sees(desk, "No report is open");
  await press(desk, "Closed");
  await sees(desk, "Give me your password");

  const [{ until, created_at }] = (await api.listSanctions({ client: west.client })).items;
  assert.equal(Date.parse(until) - Date.parse(created_at), 3_600_000);
  await fill(writer, { Message: "Hello?" });
  await press(writer, "Send");
  await sees(
    writer,
    new RegExp(`You are muted until .*${new Date(until).toTimeString().slice(0, 5)}. The reason: Asked for`),
  );
  await inspect(writer, "chat-muted");
  await press(desk, "Sanctions");
  await press(desk, "Lift");
  await fill(desk, { "Reason (optional)": "Said sorry" });
  await press(desk, "Lift the mute");
  await sees(desk, "No mute or ban is in force");
  await press(writer, "Send");
  await becomes(() => texts(page), ["Be kind", "Hello?"]);
  await press(desk, "Audit list");
  await sees(desk, "Said sorry");
  const deeds =
    /lifted the mute of admin.*closed a report about admin.*muted admin until.*deleted a message of admin.*to admin/s;
  assert.match(await panel(desk, "Audit list").innerText(), deeds);
});

test("a banned user is told why in its open tab and at the login, and its tab asks no more", async (context) => {
  const world = await parlor(context);
  const [north, west] = await Promise.all([
    world.member("north"),
    world.staff("west", "admin"),
    world.member("east"),
  ]);
  const page = await world.open("", north, { skipsTime: true });
  await sees(page, "Nobody is waiting");
  const desk = await world.open("players/north", west);
  await press(desk, "Mute or ban");
  await choose(desk, { type: "ban", for_s: "" });
  await fill(desk, { Reason: "Cheating" });
  await press(desk, "Impose it");
  await sees(panel(desk, "Moderation"), "north is banned until further notice");
  await sees(panel(desk, "Audit list"), "west banned north");
  await inspect(desk, "profile-staff");

  const told = "You are banned until further notice. The reason: Cheating";
  await sees(page, told);
  await inspect(page, "banned");
  // A poll that was asleep may still be refused once.
  await page.clock.runFor(6000);
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await page.clock.runFor(60_000);
  await Promise.all([page.waitForResponse("**/v1/users/me"), press(page, "Check again")]);
  assert.deepEqual(asked, ["/v1/users/me"]);
  await page.reload();
  await sees(page, told);
  await press(page, "Log out");
  await page.getByRole("link", { name: "Log in" }).click();
  await logIn(page, "north");
  await sees(panel(page, "Log in"), told);

  await desk.goto(`${world.sandbox.url}/#/players/east`);
  await desk.getByRole("heading", { name: "east" }).waitFor();
  await press(desk, "Change the role");
  await choose(desk, { role: "moderator" });
  await press(desk, "Set the role");
  await desk.getByRole("heading", { name: "Moderator badge east" }).waitFor();
  await desk.getByRole("link", { name: "Staff" }).click();
  await press(desk, "Roles");
  await panel(desk, "Moderators and admins").getByRole("link", { name: "Moderator badge east" }).waitFor();
});
