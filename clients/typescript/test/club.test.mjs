// Staff, sanctions, invitations, password resets and long exports.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { json, text } from "node:stream/consumers";
import { after, beforeEach, test } from "node:test";
import * as api from "parlor-client";
import { Sandbox } from "parlor-client/sandbox";
import { holding, mock, pair, reply } from "./support.mjs";

const PASSWORD = "correct horse battery";
const sandbox = await Sandbox.start(["--frozen-clock"]);
beforeEach(() => sandbox.reset());
after(() => sandbox.stop("SIGKILL"));

const member = (name, more) => new api.Parlor(sandbox.url).signUp(name, PASSWORD, undefined, more);

async function admin() {
  const parlor = await member("north");
  await sandbox.setRole("north", "admin");
  return parlor;
}

test("a ban ends every wait with its reason, and the login outlives it", async () => {
  const [{ client }, south] = [await admin(), await member("south")];
  const tokens = south.session.tokens;
  const sanction = { type: "ban", reason: "Spam" };
  const isBan = (error) =>
    error.code === "banned" && error.sanction.reason === "Spam" && !!error.sanction.until;
  const follow = async () => {
    for await (const _ of south.follow({ lobby: true }));
  };
  const waits = [follow(), south.seek("reversi")].map((wait) => assert.rejects(wait, isBan));
  await holding(sandbox, 2);
  const path = { username: "south" };
  await api.imposeSanction({ client, path, body: { ...sanction, for_s: 60 } });
  await Promise.all(waits);
  await api.liftSanction({ client, path: { ...path, type: "ban" }, query: { reason: "A mistake" } });
  assert.equal((await api.getMe({ client: south.client })).username, "south");
  assert.equal(south.session.tokens, tokens);
  assert.equal((await api.listAudit({ client })).items[0].reason, "A mistake");
});

test("a block and a report are sent again after a lost answer, and an invitation is not", async () => {
  const [{ client }] = [await admin(), await member("south", { bot_account: true })];
  for (const operation of ["block_user", "create_report", "create_invitation"]) {
    await sandbox.fault(operation, "drop_answer");
  }
  await api.blockUser({ client, path: { username: "south" } });
  await api.createReport({ client, body: { username: "south", reason: "Spam" } });
  await assert.rejects(api.createInvitation({ client, body: {} }), TypeError);
  for (const list of [api.listBlocks, api.listReports, api.listInvitations]) {
    assert.equal((await list({ client })).items.length, 1);
  }
  assert.deepEqual(await sandbox.faults(), []);
  const user = await api.setRole({ client, path: { username: "south" }, body: { role: "moderator" } });
  assert.deepEqual([user.role, user.bot_account], ["moderator", true]);
});

test("an invitation lets a user into a closed club", async (context) => {
  const folder = await mkdtemp(`${tmpdir()}/parlor-`);
  const database = ["--database", `sqlite://${folder}/club.db`];
  const club = await Sandbox.start(["--no-sign-up", ...database]);
  context.after(async () => {
    await club.stop("SIGKILL");
    await rm(folder, { recursive: true });
  });
  const north = new api.Parlor(club.url);
  await assert.rejects(north.signUp("north", PASSWORD), /needs an invitation/);
  const invitation = `${execFileSync(process.env.PARLOR_BIN ?? "parlor", ["invite", ...database])}`.trim();
  await north.signUp("north", PASSWORD, undefined, { invitation });
  assert.equal((await api.getMe({ client: north.client })).username, "north");
});

test("a password reset logs the client in", async (context) => {
  const login = await api.createGuest({ client: new api.Parlor(sandbox.url).client, body: {} });
  const asked = [];
  const { url, seen } = await mock(context, async (request, response) => {
    if (request.method === "GET") return reply(response, 200, login.user);
    asked.push([request.url, await json(request)]);
    reply(response, 200, login);
  });
  const { client } = await new api.Parlor(url).resetPassword("mailed", PASSWORD);
  assert.deepEqual(asked, [["/v1/auth/password-resets/completion", { token: "mailed", password: PASSWORD }]]);
  await api.getMe({ client });
  assert.equal(seen.at(-1).headers.authorization, `Bearer ${login.access_token}`);
});

test("a long export comes whole, or as a stream", async () => {
  const [north, south] = [await member("north"), await member("south")];
  const { client } = north;
  const table = await south.table(await pair(north, south, { moves: ["f3", "e5", "g4"] }));
  await table.turn().play("Qh4#");
  const query = { kind: "chess" };
  const whole = await api.exportUserGames({ client, path: { username: "north" }, query });
  assert.match(whole, /Qh4#/);
  assert.equal(await text(await north.downloadGames("north", query)), whole);
  assert.deepEqual(JSON.parse(await text(await north.downloadMyData())), await api.exportMe({ client }));
  assert.equal(await text(await north.downloadGames("north", { kind: "reversi" })), "");
});

for (const end of ["cut", "aborted"]) {
  test(`an export comes piece by piece, and fails if it is ${end}`, async (context) => {
    let answer;
    const { url } = await mock(context, (_, response) => {
      answer = response;
      response.write("{");
    });
    const stop = new AbortController();
    const reader = (await new api.Parlor(url).downloadMyData(stop.signal)).getReader();
    assert.equal(new TextDecoder().decode((await reader.read()).value), "{");
    if (end === "cut") answer.destroy();
    else stop.abort();
    await assert.rejects(reader.read());
  });
}

test("an answer of 202 needs no body", async (context) => {
  const { url } = await mock(context, (_, response) => response.writeHead(202).end());
  const { client } = new api.Parlor(url);
  await assert.doesNotReject(api.requestPasswordReset({ client, body: { email: "north@example.org" } }));
});
