import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { getMe } from "parlor-client";
import { start, until } from "./support.mjs";

test("the server ends when the test process is killed", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const program = `import { Sandbox } from "parlor-client/sandbox"; console.log((await Sandbox.start()).url);`;
  const env = { ...process.env, TMPDIR: folder };
  const tester = spawn(process.execPath, ["--input-type=module", "--eval", program], { env });
  const [url] = await once(createInterface(tester.stdout), "line");
  const isUp = () => fetch(`${url}/healthz`, { headers: { Connection: "close" } }).then(Boolean, () => false);
  assert.deepEqual([await isUp(), readdirSync(folder).length], [true, 1]);
  tester.kill("SIGKILL");
  await until(async () => !(await isUp()) && readdirSync(folder).length === 0);
});

test("faults are listed and cleared", async (context) => {
  const sandbox = await start(context);
  await sandbox.guest("north");
  const options = { times: 3, delay_ms: 5, username: "north" };
  await sandbox.fault("get_me", "delay", options);
  assert.deepEqual(await sandbox.faults(), [{ operation: "get_me", fault: "delay", ...options }]);
  await sandbox.clearFaults();
  assert.deepEqual(await sandbox.faults(), []);
  await assert.rejects(sandbox.fault("playMove", "unavailable"), { code: "invalid_request" });
});

test("a reset ends logins and returns to the start time", async (context) => {
  const startTime = "2030-01-01T00:00:00Z";
  const sandbox = await start(context, ["--frozen-clock", "--start-time", startTime]);
  const parlor = await sandbox.guest("north");
  await sandbox.advance(60);
  assert.equal(parlor.now(), Date.parse(startTime) + 60_000);
  await sandbox.reset();
  assert.equal(parlor.now(), Date.parse(startTime));
  await assert.rejects(getMe({ client: parlor.client }), { code: "unauthenticated" });
  await sandbox.guest("north");
});
