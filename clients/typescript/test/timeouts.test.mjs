// Connections that go silent, and cancelling.

import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import * as api from "parlor-client";
import { mock, reply, start, TIMEOUT_MS, timePasses, timers, until } from "./support.mjs";

const LIMIT = { timeout: 20_000 };
const path = { id: "some" };

test("a request that gets no answer, or half of one, is sent again", LIMIT, async (context) => {
  const { url, seen } = await mock(context, (_, response, count) => {
    if (count === 2) response.writeHead(200).write("{");
    if (count > 2) reply(response, 200, path);
  });
  const { client } = new api.Parlor(url, { timeoutMs: 200 });
  assert.deepEqual(await api.getGame({ client, path }), path);
  await until(() => seen[0].socket.destroyed && seen[1].socket.destroyed);
});

test("a silent request that is not safe to repeat fails", LIMIT, async (context) => {
  const { url, seen } = await mock(context, () => {});
  const { client } = new api.Parlor(url, { timeoutMs: 300 });
  await assert.rejects(api.resign({ client, path }), { name: "TimeoutError" });
  assert.ok(seen.length <= 1);
});

test("a held request has its wait on top, and no more", LIMIT, async (context) => {
  const pass = timePasses(context);
  const { url } = await mock(context, async (_, response, count) => {
    await pass(TIMEOUT_MS + 1000);
    if (count === 1) reply(response, 200, path);
  });
  const { client } = new api.Parlor(url, { timeoutMs: TIMEOUT_MS, patienceMs: 0 });
  assert.deepEqual(await api.getGame({ client, path, query: { wait: 10 } }), path);
  await assert.rejects(api.getGame({ client, path, query: { wait: 1 } }), { name: "TimeoutError" });
});

test("a slow download and a large upload are not cut off", LIMIT, async (context) => {
  const pass = timePasses(context);
  const { url } = await mock(context, async (request, response) => {
    request.resume();
    if (request.method === "POST") await pass(TIMEOUT_MS * 1.5);
    response.writeHead(200, { "Content-Type": "text/plain" });
    for (let piece = 0; piece < 20; piece++) {
      response.write("x");
      await pass(TIMEOUT_MS / 4);
    }
    response.end();
  });
  const { client } = new api.Parlor(url, { timeoutMs: TIMEOUT_MS, patienceMs: 0 });
  const body = new Blob([new Uint8Array(1_000_000)]);
  const answers = [
    await api.exportGame({ client, path }),
    await api.importGames({ client, query: { kind: "chess" }, body }),
  ];
  assert.deepEqual(answers, Array(2).fill("x".repeat(20)));
});

test("a signal ends the pause between retries, and leaves no timer", LIMIT, async (context) => {
  const { url, seen } = await mock(context, (_, response) =>
    reply(response, 503, {}, { "Retry-After": 600 }),
  );
  const { client } = new api.Parlor(url, { patienceMs: Number.POSITIVE_INFINITY });
  const { mock: pauses } = context.mock.method(globalThis, "setTimeout");
  const [stop, before] = [new AbortController(), timers()];
  const request = api.getGame({ client, path, signal: stop.signal });
  await until(() => pauses.calls.some((call) => call.arguments[1] === 600_000));
  stop.abort(new Error("enough"));
  await assert.rejects(request, { message: "enough" });
  assert.deepEqual([seen.length, timers()], [1, before]);
});

test("a signal ends the wait for a refresh, which goes on for the others", LIMIT, async (context) => {
  const refreshes = [];
  const { url } = await mock(context, (request, response) => {
    if (request.url.endsWith("/refresh")) refreshes.push(response);
    else if (request.headers.authorization === "Bearer new") reply(response, 200, path);
    else reply(response, 401, { code: "unauthenticated" });
  });
  const { client } = new api.Parlor(url, { tokens: { access_token: "old", refresh_token: "old" } });
  const stop = new AbortController();
  const cancelled = api.getGame({ client, path, signal: stop.signal });
  await until(() => refreshes.length > 0);
  const other = api.getGame({ client, path });
  stop.abort();
  await assert.rejects(cancelled, { name: "AbortError" });
  reply(refreshes[0], 200, { access_token: "new", refresh_token: "new" });
  assert.deepEqual([await other, refreshes.length], [path, 1]);
});

test("a whole game leaves no timer, and no listener on its signal", LIMIT, async (context) => {
  const parlor = await (await start(context)).guest();
  const [{ signal }, before] = [new AbortController(), timers()];
  const table = await parlor.started(await parlor.challenge("tictactoe", { opponents: ["bot:1"] }), signal);
  for await (const turn of table.turns(signal)) await turn.play(turn.game.legal_moves[0], { wait: 30 });
  assert.deepEqual([getEventListeners(signal, "abort"), timers()], [[], before]);
});
