import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Sandbox } from "parlor-client/sandbox";

test("many_games.mjs plays 50 games over one connection", async (context) => {
  const sandbox = await Sandbox.start();
  context.after(() => sandbox.stop());
  let connections = 0;
  const proxy = createServer({ noDelay: true }, (near) => {
    connections++;
    const far = connect({ port: Number(new URL(sandbox.url).port), host: "127.0.0.1", noDelay: true });
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) socket.on("error", () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  context.after(() => proxy.close());

  const script = [
    fileURLToPath(new URL("many_games.mjs", import.meta.url)),
    `http://127.0.0.1:${proxy.address().port}`,
  ];
  const { stdout } = await promisify(execFile)(process.execPath, script, { timeout: 60_000 });
  const { win, draw, loss } = JSON.parse(stdout);
  assert.deepEqual({ games: win + draw + loss, connections }, { games: 50, connections: 1 });
});
