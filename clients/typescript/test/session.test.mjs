// ETags, tokens, the clock, paths, and what a newer server may send.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import * as api from "parlor-client";
import { holding, mock, pair, proxy, reply, start, until } from "./support.mjs";

/** Options that note each change of the tokens. */
function told(changes) {
  return { onTokens: (tokens) => changes.push(typeof tokens), onLoggedOut: () => changes.push("out") };
}

test("wait on chat and the lobby holds until they change", async (context) => {
  const sandbox = await start(context);
  const [north, south] = [await sandbox.guest(), await sandbox.guest()];
  const { client } = north;
  const path = { id: await pair(north, south) };
  const read = (wait) => [
    api.listMessages({ client, path, query: { limit: 9, wait } }),
    api.listChallenges({ client, query: { wait } }),
  ];
  const first = await Promise.all(read());
  const [early, unchanged] = [sleep(200, "held"), read(0.4)];
  assert.equal(await Promise.race([early, ...unchanged]), "held");
  assert.deepEqual(await Promise.all(unchanged), first);
  const changed = Promise.all(read(30));
  await holding(sandbox, 2);
  await api.sendMessage({ client: south.client, path, body: { text: "hello" } });
  await south.challenge("chess");
  assert.deepEqual(
    (await changed).map(({ items }) => items.length),
    [1, 1],
  );
});

test("a request that says what it waits for gets no ETag, and an own tag gets its 304", async (context) => {
  const { url, seen } = await mock(context, (request, response) =>
    reply(response, request.headers["if-none-match"] ? 304 : 200, {}, { ETag: '"tag"' }),
  );
  const request = { client: new api.Parlor(url).client, path: { id: "some" } };
  for (const query of [{ until: "my_turn" }, { after_version: 0 }, { after: "some" }]) {
    await api.getGame({ ...request, query });
    await api.getGame({ ...request, query: { ...query, wait: 1 } });
  }
  assert.ok(seen.every(({ headers }) => !headers["if-none-match"]));
  const own = { query: { wait: 1 }, headers: { "If-None-Match": '"own"' } };
  await assert.rejects(api.getGame({ ...request, ...own }), { code: "not_modified" });
});

test("a loop's first wait answers at once, and only a bare wait after another is held", async (context) => {
  const sandbox = await start(context);
  const statuses = [];
  const record = async (request) => {
    const response = await fetch(request);
    statuses.push(response.status);
    return response;
  };
  const parlor = await new api.Parlor(sandbox.url, { fetch: record }).guest();
  const { id } = (await parlor.play("chess", { seat: 0, opponents: ["bot:1"] })).game;
  statuses.length = 0;
  for (const after_version of [undefined, 0, undefined, undefined]) {
    await api.getGame({ client: parlor.client, path: { id }, query: { after_version, wait: 0.05 } });
  }
  assert.deepEqual(statuses, [200, 200, 200, 304]);
});

test("dead tokens are dropped, and the app is told once", async (context) => {
  const sandbox = await start(context);
  const owner = await sandbox.guest();
  const personal = await api.createToken({ client: owner.client, body: { name: "script" } });
  const dead = [owner.session.tokens, { access_token: personal.token }];
  await api.deleteMe({ client: owner.client, body: {} });
  assert.equal(owner.session.tokens, undefined);
  for (const tokens of dead) {
    const changes = [];
    const { client, session } = new api.Parlor(sandbox.url, { tokens, ...told(changes) });
    await Promise.all([1, 2].map(() => assert.rejects(api.getMe({ client }), { code: "unauthenticated" })));
    assert.deepEqual([session.tokens, changes], [undefined, ["out"]]);
    await api.listGames({ client });
  }
});

test("tokens outlive a wrong password, another's bad token and a failed refresh", async (context) => {
  const parlor = await (await start(context)).guest();
  const { tokens } = parlor.session;
  await assert.rejects(parlor.logIn("nobody", "wrong horse"), { code: "bad_credentials" });
  await assert.rejects(api.refresh({ client: parlor.client, body: { refresh_token: "x" } }), { status: 401 });
  assert.equal(parlor.session.tokens, tokens);

  const { url } = await mock(context, (request, response) =>
    request.method === "POST" ? reply(response, 503, {}) : reply(response, 401, { code: "unauthenticated" }),
  );
  const { client, session } = new api.Parlor(url, { tokens, patienceMs: 0 });
  await assert.rejects(api.getMe({ client }), { status: 503 });
  assert.equal(session.tokens, tokens);
});

test("logOut ends the login, also through a lost answer or with no server", async (context) => {
  const sandbox = await start(context);
  const [wire, changes] = [await proxy(context, sandbox.url), []];
  const parlor = await new api.Parlor(wire.url, { ...told(changes), patienceMs: 300 }).guest();
  const copy = new api.Parlor(sandbox.url, { tokens: parlor.session.tokens });
  wire.losses = 1;
  await parlor.logOut();
  await parlor.logOut();
  assert.deepEqual(changes, ["object", "out"]);
  await assert.rejects(api.getMe({ client: copy.client }), { code: "unauthenticated" });

  await parlor.guest();
  await sandbox.stop("SIGKILL");
  await assert.rejects(parlor.logOut());
  assert.equal(parlor.session.tokens, undefined);
});

test("a refresh that ends after logOut does not log in again", async (context) => {
  const [refreshes, changes] = [[], []];
  const { url } = await mock(context, (request, response) => {
    if (request.url.endsWith("/refresh")) refreshes.push(response);
    else if (request.url.endsWith("/logout")) response.writeHead(204).end();
    else reply(response, 401, { code: "unauthenticated" });
  });
  const parlor = new api.Parlor(url, { tokens: { access_token: "a", refresh_token: "r" }, ...told(changes) });
  const request = api.getMe({ client: parlor.client });
  await until(() => refreshes.length > 0);
  await parlor.logOut();
  reply(refreshes[0], 200, { access_token: "new", refresh_token: "new" });
  await assert.rejects(request, { code: "unauthenticated" });
  assert.deepEqual([parlor.session.tokens, changes], [undefined, ["out"]]);
});

test("a refresh token that adopt has replaced is not used", async (context) => {
  const held = [];
  const { url, seen } = await mock(context, (_, response, count) =>
    count === 1 ? held.push(response) : reply(response, 401, { code: "unauthenticated" }),
  );
  const { client, session } = new api.Parlor(url, { tokens: { access_token: "old", refresh_token: "old" } });
  const request = api.getMe({ client });
  await until(() => held.length > 0);
  session.adopt({ access_token: "new", refresh_token: "new" });
  held[0].destroy();
  await assert.rejects(request, { status: 401 });
  assert.deepEqual(
    [seen.filter(({ method }) => method === "POST"), session.tokens.access_token],
    [[], "new"],
  );
});

test("one user's answers and requests don't pass to the next", async (context) => {
  const late = [];
  const { url, seen } = await mock(context, ({ headers, method }, response) => {
    if (method === "POST" && late.push(response) === 1) return;
    reply(response, headers["if-none-match"] ? 304 : 200, { id: headers.authorization }, { ETag: '"same"' });
  });
  const parlor = new api.Parlor(url, { tokens: { access_token: "north" } });
  const whose = async () => (await api.getMe({ client: parlor.client })).id;
  assert.equal(await whose(), "Bearer north");
  const challenge = parlor.challenge("chess");
  await until(() => seen.length === 2);
  parlor.session.adopt({ access_token: "south" });
  late[0].destroy();
  assert.deepEqual([(await challenge).id, await whose()], ["Bearer north", "Bearer south"]);
  parlor.session.tokens = { access_token: "east" };
  assert.equal(await whose(), "Bearer east");
});

test("now stands still under a frozen clock, and follows advance", async (context) => {
  const [frozen, running] = [await start(context, ["--frozen-clock"]), await start(context)];
  const [still, moving] = [await new api.Parlor(frozen.url).guest(), await running.guest()];
  const before = [still.now(), moving.now()];
  await sleep(30);
  assert.equal(still.now(), before[0]);
  assert.ok(moving.now() > before[1]);
  await Promise.all([frozen.advance(3600), running.advance(3600)]);
  assert.equal(still.now(), before[0] + 3_600_000);
  assert.ok(moving.now() > before[1] + 3_599_000);
});

for (const prefix of ["/games", "/v1/games"]) {
  test(`the server may be under ${prefix}/`, async (context) => {
    const wire = await proxy(context, (await start(context)).url, prefix);
    const parlor = await new api.Parlor(`${wire.url}/`).guest();
    const { client, session } = parlor;
    session.tokens = { ...session.tokens, access_token: "expired" };
    await api.getMe({ client });
    wire.losses = 1;
    const table = await parlor.play("chess", { seat: 0, opponents: ["bot:1"] });
    wire.losses = 1;
    assert.equal((await (await table.turns().next()).value.play("e4", { wait: 30 })).ply, 2);
    assert.equal((await api.listGames({ client })).items.length, 1);
    // Only a game's routes know a repeat by its `version`.
    wire.losses = 1;
    await assert.rejects(api.createToken({ client, body: { name: "script", version: 1 } }), TypeError);
  });
}

test("unknown kinds, fields and values pass through", async (context) => {
  const state = { kind: "nim", stones: 3 };
  const game = { id: "g", kind: "nim", status: "adjourned", state, actions: ["resume"], novelty: 1 };
  const { url } = await mock(context, async (request, response) => {
    if (request.method === "GET") return reply(response, 200, game);
    assert.deepEqual(await new Response(request).json(), { setup: { kind: "nim" } });
    reply(response, 201, { id: "c", status: "arranged", game_id: "g" });
  });
  assert.deepEqual((await new api.Parlor(url).play("nim")).game, game);
});
