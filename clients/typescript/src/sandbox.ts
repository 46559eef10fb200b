import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { advanced, readClock } from "./clock.js";
import { advanceClock } from "./generated/index.js";
import { Parlor } from "./parlor.js";

/** Moving the clock may end very many games. */
const ADVANCE_MS = 300_000;

/** A throw-away server for tests, in Node. */
export class Sandbox {
  private constructor(
    readonly url: string,
    private readonly child: ChildProcess,
  ) {}

  /** Runs `parlor --sandbox` on a free port. The binary is `$PARLOR_BIN`, or `parlor` on the path. */
  static async start(flags: string[] = [], listen = "127.0.0.1:0"): Promise<Sandbox> {
    const binary = process.env.PARLOR_BIN ?? "parlor";
    // The tester's own settings, such as a database, must not reach the sandbox.
    const settings = Object.entries(process.env).filter(([name]) => !name.startsWith("PARLOR_"));
    const child = spawn(binary, ["serve", "--sandbox", "--listen", listen, ...flags], {
      env: { ...Object.fromEntries(settings), PARLOR_LOG: "warn" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    await once(child, "spawn").catch((cause: unknown) => {
      throw new Error(`${binary} was not found; install it, or set PARLOR_BIN`, { cause });
    });
    for await (const line of createInterface(child.stdout)) {
      return new Sandbox(line.slice(line.lastIndexOf(" ") + 1), child);
    }
    throw new Error("the sandbox did not start; its standard error has the cause");
  }

  guest(username?: string): Promise<Parlor> {
    return new Parlor(this.url).guest(username);
  }

  /** Moves the server's time on, and resolves once every deadline that passed is dealt with. */
  async advance(seconds: number): Promise<void> {
    const tellClocks = async (request: Request) => {
      const response = await fetch(request);
      advanced.set(this.url, readClock(response.headers));
      return response;
    };
    const { client } = new Parlor(this.url, { fetch: tellClocks, timeoutMs: ADVANCE_MS });
    await advanceClock({ client, body: { advance_s: seconds } });
  }

  async stop(signal: "SIGTERM" | "SIGKILL" = "SIGTERM"): Promise<void> {
    advanced.delete(this.url);
    if (this.child.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill(signal);
    await once(this.child, "exit");
  }
}
