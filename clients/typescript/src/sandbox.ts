import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { advanced, readClock } from "./clock.js";
import type { Client } from "./generated/client/index.js";
import * as api from "./generated/index.js";
import { Parlor } from "./parlor.js";

/** Moving the clock may end very many games. */
const CONTROL_MS = 300_000;
/** The server keeps no more. */
const MOST_FAULTS = 100;

/** A throw-away server for tests, in Node. */
export class Sandbox {
  readonly #client: Client;

  private constructor(
    readonly url: string,
    private readonly child: ChildProcess,
  ) {
    const tellClocks = async (request: Request) => {
      const response = await fetch(request);
      advanced.set(url, readClock(response.headers));
      return response;
    };
    this.#client = new Parlor(url, { fetch: tellClocks, timeoutMs: CONTROL_MS }).client;
  }

  /** Runs `parlor --sandbox` on a free port. The binary is `$PARLOR_BIN`, or `parlor` on the path. */
  static async start(flags: string[] = [], listen = "127.0.0.1:0"): Promise<Sandbox> {
    const binary = process.env.PARLOR_BIN ?? "parlor";
    // The tester's own settings, such as a database, must not reach the sandbox.
    const settings = Object.entries(process.env).filter(([name]) => !name.startsWith("PARLOR_"));
    const child = spawn(binary, ["serve", "--sandbox", "--listen", listen, ...flags], {
      // However this process ends, that closes the pipe, and so ends the server.
      env: { ...Object.fromEntries(settings), PARLOR_LOG: "warn", PARLOR_EXIT_WITH_STDIN: "true" },
      stdio: ["pipe", "pipe", "inherit"],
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

  /** Does what `parlor set-role` does. A guest can't be staff. */
  async setRole(username: string, role: api.UserRole): Promise<void> {
    await api.setSandboxRole({ client: this.#client, body: { username, role } });
  }

  /** Moves the server's time on, and resolves once every deadline that passed is dealt with. */
  async advance(seconds: number): Promise<void> {
    await api.advanceClock({ client: this.#client, body: { advance_s: seconds } });
  }

  /** Makes the next requests of an operation, such as `"play_move"`, fail. */
  async fault(
    operation: string,
    fault: api.FaultType,
    options: Omit<api.NewFault, "operation" | "fault"> = {},
  ): Promise<void> {
    await api.addFault({ client: this.#client, body: { ...options, operation, fault } });
  }

  /** Those that have yet to strike, the oldest first. */
  async faults(): Promise<api.PendingFault[]> {
    return (await api.listFaults({ client: this.#client, query: { limit: MOST_FAULTS } })).items;
  }

  async clearFaults(): Promise<void> {
    await api.clearFaults({ client: this.#client });
  }

  /** Empties the database, clears the faults, and sets the clock as it was at the start. */
  async reset(): Promise<void> {
    await api.resetSandbox({ client: this.#client });
  }

  async stop(signal: "SIGTERM" | "SIGKILL" = "SIGTERM"): Promise<void> {
    advanced.delete(this.url);
    if (this.child.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill(signal);
    await once(this.child, "exit");
  }
}
