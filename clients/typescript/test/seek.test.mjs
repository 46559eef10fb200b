import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "parlor-client";
import { holding, mock, proxy, reply, start, timers, until } from "./support.mjs";

const LIMIT = { timeout: 20_000 };
const lobby = async ({ client }) => (await api.listChallenges({ client })).items;

/** A guest whose seek is cancelled once the server has carried it out, before the answer arrives. */
async function hasty({ url }) {
  const stop = new AbortController();
  const wire = async (request) => {
    const response = await fetch(request);
    if (request.url.endsWith("/seeks")) stop.abort();
    return response;
  };
  return { parlor: await new api.Parlor(url, { fetch: wire }).guest(), signal: stop.signal };
}

test("two who seek at once get one game, even if an answer is lost", LIMIT, async (context) => {
  const sandbox = await start(context);
  const wire = await proxy(context, sandbox.url);
  const [north, south] = [await sandbox.guest(), await new api.Parlor(wire.url).guest()];
  wire.losses = 1;
  const terms = { clock: { initial_s: 60 }, rating_range: 200 };
  const [ours, theirs] = await Promise.all([
    north.seek("chess", terms),
    south.seek({ kind: "chess" }, terms),
  ]);
  assert.equal(ours.game.id, theirs.game.id);
  assert.notEqual(ours.game.you, theirs.game.you);
  assert.deepEqual(await lobby(north), []);
});

test("a cancelled seek leaves a challenge that it joined, and withdraws its own", LIMIT, async (context) => {
  const sandbox = await start(context);
  const seekers = [];
  for (const parlor of [await sandbox.guest("north"), await sandbox.guest("south")]) {
    const stop = new AbortController();
    const ended = assert.rejects(parlor.seek("ulti", {}, stop.signal), { name: "AbortError" });
    await holding(
      sandbox,
      seekers.push(() => stop.abort() ?? ended),
    );
  }
  const watcher = await sandbox.guest();
  await seekers[1]();
  assert.deepEqual(
    (await lobby(watcher))[0].seats.flatMap(({ username }) => username ?? []),
    ["north"],
  );
  await seekers[0]();
  assert.deepEqual(await lobby(watcher), []);
});

test(
  "a seek that is cancelled on its way is withdrawn, unless its game has begun",
  LIMIT,
  async (context) => {
    const sandbox = await start(context);
    const early = await hasty(sandbox);
    await assert.rejects(early.parlor.seek("chess", {}, early.signal), { name: "AbortError" });
    assert.deepEqual(await lobby(early.parlor), []);

    const waiting = early.parlor.seek("chess");
    await holding(sandbox, 1);
    const late = await hasty(sandbox);
    assert.equal((await late.parlor.seek("chess", {}, late.signal)).game.id, (await waiting).game.id);
  },
);

test("when a challenge is withdrawn, those who joined it seek again", LIMIT, async (context) => {
  const sandbox = await start(context);
  const [creator, ...others] = await Promise.all([1, 2, 3, 4].map(() => sandbox.guest()));
  const ended = assert.rejects(creator.seek("ulti"), { code: "challenge_closed" });
  await holding(sandbox, 1);
  const joined = others[0].seek("ulti");
  await holding(sandbox, 2);
  await api.withdrawChallenge({ client: creator.client, path: { id: (await lobby(creator))[0].id } });
  await ended;
  const tables = await Promise.all([joined, others[1].seek("ulti"), others[2].seek("ulti")]);
  assert.equal(new Set(tables.map(({ game }) => game.id)).size, 1);
});

test("a cancelled seek ends though the server does not answer", LIMIT, async (context) => {
  const { url, seen } = await mock(context, (_, response, count) => {
    if (count === 1) reply(response, 201, { id: "some", status: "open" });
  });
  const [stop, before] = [new AbortController(), timers()];
  const seeking = new api.Parlor(url, { timeoutMs: 60_000 }).seek("chess", {}, stop.signal);
  await until(() => seen.length === 2);
  stop.abort();
  await assert.rejects(seeking, { name: "AbortError" });
  assert.deepEqual([seen[2].method, timers()], ["DELETE", before]);
});
