// Following many things: by `follow`, and by the generated stream.

import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import * as api from "parlor-client";
import {
  holding,
  mock,
  pair,
  proxy,
  reply,
  start,
  TIMEOUT_MS,
  timePasses,
  timers,
  until,
} from "./support.mjs";

const LIMIT = { timeout: 30_000 };
const NOTHING = { cursor: "0", reset: false, games: [], chats: [], challenges: [], lobby: null, gone: [] };

const next = async (feed) => (await feed[Symbol.asyncIterator]().next()).value;
const move = ({ client }, id, move) => api.playMove({ client, path: { id }, body: { move } });
const played = ({ games }) => games.flatMap(({ moves }) => moves.map(({ notation }) => notation));

async function twoPlayers(context) {
  const sandbox = await start(context);
  const [white, black] = [await sandbox.guest(), await sandbox.guest()];
  return { sandbox, white, black, id: await pair(white, black) };
}

test("a feed has each move once, through a lost answer, a refresh and an outage", LIMIT, async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  const flags = ["--database", `sqlite://${folder}/games.db`];
  let sandbox = await start(context, flags);
  const wire = await proxy(context, sandbox.url, "/games");
  const [white, black] = [await sandbox.guest(), await sandbox.guest()];
  const id = await pair(white, black);
  const watcher = await new api.Parlor(wire.url, { patienceMs: 50 }).guest();
  const [seen, states] = [[], []];
  const feed = watcher.follow({ games: [id], onConnection: (isConnected) => states.push(isConnected) });
  const reading = (async () => {
    for await (const updates of feed) seen.push(...played(updates));
  })();
  await holding(sandbox, 1);

  wire.losses = 1;
  await move(white, id, "e4");
  await until(() => seen.length === 1);
  await move(black, id, "e5");
  await until(() => seen.length === 2);
  watcher.session.tokens = { ...watcher.session.tokens, access_token: "expired" };
  await move(white, id, "Nf3");
  await until(() => seen.length === 3);
  await holding(sandbox, 1);
  const before = wire.seen.length;
  await sandbox.stop("SIGKILL");
  await until(() => wire.seen.length >= before + 2);
  sandbox = await start(context, flags, new URL(sandbox.url).host);
  await until(() => states.length === 4);
  await move(black, id, "Nc6");
  await until(() => seen.length === 4);

  feed.close();
  await reading;
  await holding(sandbox, 0);
  await sandbox.stop();
  rmSync(folder, { recursive: true });
  assert.deepEqual(seen, ["e4", "e5", "Nf3", "Nc6"]);
  assert.deepEqual(states, [false, true, false, true]);
});

test(
  "change takes effect while a request is held, and a cursor starts a new feed",
  LIMIT,
  async (context) => {
    const { sandbox, white, black, id } = await twoPlayers(context);
    const other = await pair(white, black);
    const feed = white.follow({ games: [id], chats: [id] });
    await next(feed);
    const held = next(feed);
    await holding(sandbox, 1);
    feed.change({ games: [other] });
    assert.deepEqual(
      (await held).games.map(({ game }) => game.id),
      [other],
    );
    await move(white, id, "e4");
    await api.sendMessage({ client: black.client, path: { id }, body: { text: "still followed" } });
    const { games, chats } = await next(feed);
    assert.deepEqual([games, chats[0].messages[0].text], [[], "still followed"]);
    feed.close();
    assert.equal(await next(feed), undefined);

    await move(white, other, "d4");
    assert.deepEqual(played(await next(white.follow({ games: [other], after: feed.cursor }))), ["d4"]);
  },
);

test("a feed may start with nothing to follow", LIMIT, async (context) => {
  const { sandbox, white, id } = await twoPlayers(context);
  const feed = white.follow({ games: [] });
  assert.deepEqual((await next(feed)).games, []);
  const held = next(feed);
  await holding(sandbox, 1);
  feed.change({ mine: true });
  assert.equal((await held).games[0].game.id, id);
});

test("a turn from a feed is played at most once", LIMIT, async (context) => {
  const { white, black } = await twoPlayers(context);
  const gameOf = async (parlor) => (await next(parlor.follow({ mine: true }))).games[0].game;
  assert.equal(black.turn(await gameOf(black)), undefined);
  const old = await gameOf(white);
  await white.turn(old).play("e4");
  await black.turn(await gameOf(black)).play("e5");
  assert.equal((await white.turn(old).play("d4")).ply, 2);
});

test("a feed throws a final refusal, and does not go on as a spectator", LIMIT, async (context) => {
  const { white, id } = await twoPlayers(context);
  await assert.rejects(next(white.follow({ games: [id], after: "bad" })), { status: 422 });
  const stranger = new api.Parlor(white.client.getConfig().baseUrl, { tokens: { access_token: "bad" } });
  await assert.rejects(next(stranger.follow({ games: [id] })), { status: 401 });
  const feed = white.follow({ games: [id] });
  await next(feed);
  await white.logOut();
  await assert.rejects(next(feed), { status: 401 });
});

test("a feed yields only news, and outlasts every kind of failure", LIMIT, async (context) => {
  const pass = timePasses(context);
  const script = [
    (response) => reply(response, 200, NOTHING),
    (response) => reply(response, 200, { ...NOTHING, cursor: "1" }),
    (response) => reply(response, 500, { code: "internal" }),
    (response) => response.writeHead(200, { "Content-Type": "text/html" }).end("Welcome to the hotel"),
    () => pass(TIMEOUT_MS),
    (response) => reply(response, 200, { ...NOTHING, cursor: "2" }),
    (response) => reply(response, 429, { code: "rate_limited" }),
    (response) => reply(response, 200, { ...NOTHING, cursor: "3", gone: ["some"] }),
  ];
  const { url, seen } = await mock(context, (_, response, count) => script[count - 1](response));
  const feed = new api.Parlor(url, { timeoutMs: TIMEOUT_MS }).follow({ lobby: true });
  assert.deepEqual([(await next(feed)).cursor, (await next(feed)).cursor], ["0", "3"]);
  const cursors = seen.map((request) => new URL(request.url, url).searchParams.get("after"));
  assert.deepEqual(cursors, [null, "0", "1", "1", "1", "1", "2", "2"]);
});

for (const [name, answer, most] of [
  ["Retry-After", (response) => reply(response, 503, {}, { "Retry-After": 50 }), 2],
  ["a server that holds nothing", (response) => reply(response, 200, NOTHING), 6],
]) {
  test(`a feed pauses for ${name}, until its signal ends it`, LIMIT, async (context) => {
    const { url, seen } = await mock(context, (_, response, count) =>
      count === 1 ? reply(response, 200, NOTHING) : answer(response),
    );
    const [stop, before] = [new AbortController(), timers()];
    const feed = new api.Parlor(url).follow({ lobby: true, signal: stop.signal });
    await next(feed);
    const held = next(feed);
    await sleep(300);
    stop.abort();
    await assert.rejects(held, { name: "AbortError" });
    assert.ok(seen.length <= most, `${seen.length} requests`);
    assert.deepEqual([getEventListeners(stop.signal, "abort"), timers()], [[], before]);
  });
}

test("the stream gives events as they come, and a break or a signal closes it", LIMIT, async (context) => {
  const { sandbox, white, id } = await twoPlayers(context);
  const request = { client: white.client, query: { games: id } };
  white.session.tokens = { ...white.session.tokens, access_token: "expired" };
  for await (const updates of (await api.streamUpdates(request)).stream) {
    if (played(updates).length > 0) break;
    await move(white, id, "e4");
  }
  await holding(sandbox, 0);

  const stop = new AbortController();
  const { stream } = await api.streamUpdates({ ...request, signal: stop.signal });
  assert.equal((await stream.next()).value.games[0].game.ply, 1);
  const held = stream.next();
  await holding(sandbox, 1);
  stop.abort();
  assert.ok((await held).done);
  await holding(sandbox, 0);

  const refused = await api.streamUpdates({ ...request, query: { games: id, after: "bad" } });
  await assert.rejects(refused.stream.next(), { status: 422 });
});

test("a stream that goes silent is opened again at its last event", LIMIT, async (context) => {
  const { url, seen } = await mock(context, (_, response, count) => {
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    response.write(`id: ${count}\ndata: {"cursor": "${count}"}\n\n`);
  });
  const { setTimeout } = globalThis;
  // The time for a heartbeat is cut short.
  context.mock.method(globalThis, "setTimeout", (run, ms, ...rest) =>
    setTimeout(run, ms === 20_000 ? 200 : ms, ...rest),
  );
  const { stream } = await api.streamUpdates({ client: new api.Parlor(url).client, sseDefaultRetryDelay: 1 });
  for await (const { cursor } of stream) if (cursor === "2") break;
  assert.equal(seen[1].headers["last-event-id"], "1");
  await until(() => seen.every(({ socket }) => socket.destroyed));
});

test("a feed with a short wait soon notices a connection that has gone silent", LIMIT, async (context) => {
  const pass = timePasses(context);
  const server = await mock(context, (_, response, number) =>
    number === 1 ? reply(response, 200, NOTHING) : pass(TIMEOUT_MS + 200),
  );
  const causes = [];
  const onConnection = (_, cause) => {
    causes.push(cause.message);
    feed.close();
  };
  const feed = new api.Parlor(server.url).follow({
    lobby: true,
    wait: 0.2,
    timeoutMs: TIMEOUT_MS,
    onConnection,
  });
  for await (const updates of feed) assert.deepEqual(updates, NOTHING);
  assert.match(server.seen[1].url, /wait=0\.2/);
  assert.deepEqual(causes, ["no answer within 60200 ms"]);
});
