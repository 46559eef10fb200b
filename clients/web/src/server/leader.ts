import type { Feed } from "parlor-client";
import { sleep } from "./live";
import { apply, type Mirror, type Wants } from "./mirror";
import { parlor } from "./session";
import { shared } from "./shared";

/** Together, these are how long a connection that has gone silent stays unnoticed. */
const WAIT_S = 8;
const TIMEOUT_MS = 5000;

interface Listener {
  onMirror: (mirror: Mirror) => void;
  onConnection: (isConnected: boolean) => void;
}

/** Holds the one request of all tabs, and goes on from the mirror that they have. */
export class Leader {
  #feed?: Feed;
  #isStopped = false;

  constructor(
    private mirror: Mirror,
    private wants: Required<Wants>,
    private readonly listener: Listener,
  ) {
    void this.#run();
  }

  change(wants: Required<Wants>): void {
    this.wants = wants;
    this.#feed?.change(wants);
  }

  stop(): void {
    this.#isStopped = true;
    this.#feed?.close();
  }

  async #run(): Promise<void> {
    const { onMirror, onConnection } = this.listener;
    while (!this.#isStopped) {
      const [mine, after] = [!!this.mirror.user, this.mirror.cursor];
      const patience = { wait: WAIT_S, timeoutMs: TIMEOUT_MS };
      this.#feed = parlor.follow({ ...this.wants, ...patience, mine, after, onConnection });
      try {
        for await (const updates of this.#feed) {
          this.mirror = apply(this.mirror, updates, this.wants, shared.me?.username);
          onMirror(this.mirror);
          onConnection(true);
        }
      } catch {
        // Either the login has ended, which stops this leader, or the cursor was refused.
        this.mirror = { ...this.mirror, cursor: undefined };
        await sleep(1000);
      }
    }
  }
}
