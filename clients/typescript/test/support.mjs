// Servers for the tests: a sandbox, a mock and a proxy, all on loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Sandbox } from "parlor-client/sandbox";

export async function start(context, ...settings) {
  const sandbox = await Sandbox.start(...settings);
  context.after(() => sandbox.stop("SIGKILL"));
  return sandbox;
}

/** `handle` gets each request, its response and its number from 1. `seen` has the requests so far. */
export async function mock(context, handle) {
  const seen = [];
  const server = createServer((request, response) => handle(request, response, seen.push(request)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, seen };
}

export function reply(response, status, body, headers = {}) {
  response.writeHead(status, { "Content-Type": "application/json", ...headers }).end(JSON.stringify(body));
}

/** Serves `target` under `prefix`. It cuts off the answers to the next `losses` requests. */
export async function proxy(context, target, prefix = "") {
  const wire = { losses: 0 };
  const { url, seen } = await mock(context, (request, response) => {
    if (!request.url.startsWith(`${prefix}/`)) return reply(response, 404, {});
    const { method, headers } = request;
    const isLost = wire.losses-- > 0;
    const onward = forward(target + request.url.slice(prefix.length), { method, headers }, (answer) => {
      if (isLost) response.destroy();
      else answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    request.pipe(onward).on("error", () => response.destroy());
    response.on("close", () => onward.destroy());
  });
  return Object.assign(wire, { url: url + prefix, seen });
}

export async function until(holds) {
  for (const end = Date.now() + 15_000; !(await holds()); await sleep(10)) {
    assert.ok(Date.now() < end, `it never came true: ${holds}`);
  }
}

/** Waits until the server holds so many requests. */
export function holding({ url }, count) {
  const line = new RegExp(`^parlor_held_requests ${count}$`, "m");
  return until(async () => line.test(await (await fetch(`${url}/metrics`)).text()));
}

/** A `timeoutMs` that no test lasts for, so that only `timePasses` reaches it. */
export const TIMEOUT_MS = 60_000;

/** Gives a function that waits for the SDK to set a new timeout, and then moves the timeouts' time on. */
export function timePasses(context) {
  const { setTimeout, clearTimeout } = globalThis;
  const running = new Map();
  let [now, isNew] = [0, false];
  context.mock.method(globalThis, "setTimeout", (run, ms, ...rest) => {
    const timer = setTimeout(run, ms, ...rest);
    if (ms < TIMEOUT_MS) return timer;
    running.set(timer, { run, due: now + ms });
    isNew = true;
    return timer;
  });
  const clear = context.mock.method(globalThis, "clearTimeout", (timer) => {
    running.delete(timer);
    clearTimeout(timer);
  });
  return async (ms) => {
    await until(() => isNew);
    [now, isNew] = [now + ms, false];
    for (const [timer, { run, due }] of running) {
      if (due > now) continue;
      clear(timer);
      run();
    }
  };
}

/** A game of chess between two users, of whom the first has white. */
export async function pair(white, black, terms = {}) {
  const challenge = await white.challenge("chess", { seat: 0, ...terms });
  return (await black.accept(challenge.id)).game.id;
}

/** The timers that keep the process alive. */
export const timers = () => process.getActiveResourcesInfo().filter((name) => name === "Timeout").length;
