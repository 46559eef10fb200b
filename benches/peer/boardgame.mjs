// boardgame.io's players. Each has a WebSocket, on which it is sent every new state of its match.

import { fork } from "node:child_process";
import { Progress } from "./player.mjs";
import { openWebSocket } from "./websocket.mjs";
import { numberAfter, post } from "./wire.mjs";

// How the packets of engine.io 4 and socket.io start.
const OPEN = "0";
const PING = "2";
const PONG = "3";
const CONNECT = "40";
const EVENT = "42";

/**
 * Starts the peer, which runs until the driver exits.
 * @param {string} [database] A PostgreSQL URL. Without one, games are kept in memory.
 */
export async function start(database) {
  const env = { NODE_ENV: "production", DATABASE: database };
  const child = fork(new URL("server.cjs", import.meta.url), { env, stdio: ["ignore", 2, 2, "ipc"] });
  process.on("exit", () => child.kill("SIGKILL"));
  child.on("exit", (code, signal) => {
    throw new Error(`the peer stopped with ${signal ?? code}`);
  });
  /** @type {import("node:net").AddressInfo} */
  const { address, port } = await new Promise((resolve) => child.once("message", resolve));
  return { url: new URL(`http://${address}:${port}`), pid: Number(child.pid) };
}

/**
 * @param {URL} url
 * @param {import("./games.mjs").Game} game
 * @param {number} games
 */
export async function setUp(url, game, games) {
  /** @type {Ticket[][]} */
  const tickets = [[], []];
  for (let round = 0; round < games; round++) {
    const { matchID } = await post(url, `/games/${game.name}/create`, { numPlayers: 2 });
    for (const [seat, own] of tickets.entries()) {
      const playerID = String(seat);
      const joined = await post(url, `/games/${game.name}/${matchID}/join`, {
        playerID,
        playerName: playerID,
      });
      own.push({ matchID, playerID, credentials: joined.playerCredentials });
    }
  }
  return tickets.map((own) => player(url, game, own));
}

/** @typedef {{ matchID: string, playerID: string, credentials: string }} Ticket */

/**
 * @param {URL} url
 * @param {import("./games.mjs").Game} game
 * @param {Ticket[]} tickets The seat of each round.
 * @returns {import("./player.mjs").Player}
 */
function player(url, { name, args }, tickets) {
  const connect = `${CONNECT}/${name},`;
  const [update, sync, presence] = ["update", "sync", "matchData"].map(
    (event) => `${EVENT}/${name},["${event}"`,
  );
  const progress = new Progress();
  /** @type {(message: string) => void} */
  let send;
  let connected = () => {};
  let ticket = tickets[0];

  /** @param {string} packet */
  function receive(packet) {
    if (packet.startsWith(update) || packet.startsWith(sync)) {
      // An illegal move brings the old state again. Other refusals bring nothing, and show as a stall.
      progress.see(numberAfter(packet, '"_stateID":'), packet);
      progress.expect(progress.ply + 1);
    } else if (packet === PING) send(PONG);
    else if (packet.startsWith(OPEN)) send(connect);
    else if (packet.startsWith(connect)) connected();
    else if (!packet.startsWith(presence)) throw new Error(`an unexpected packet: ${packet}`);
  }

  return {
    progress,
    async connect() {
      send = await openWebSocket(new URL("/socket.io/?EIO=4&transport=websocket", url), receive);
      await new Promise((resolve) => {
        connected = () => resolve(undefined);
      });
    },
    enter(round) {
      ticket = tickets[round];
      progress.restart(0);
      send(`${sync},"${ticket.matchID}","${ticket.playerID}","${ticket.credentials}",2]`);
      return progress.reach(0);
    },
    play(move) {
      const { matchID, playerID, credentials } = ticket;
      const payload = `{"type":"play","args":${args(move)},"playerID":"${playerID}","credentials":"${credentials}"}`;
      send(`${update},{"type":"MAKE_MOVE","payload":${payload}},${progress.ply},"${matchID}","${playerID}"]`);
    },
    hasSeenTheEnd: () => progress.message.includes('"gameover":'),
  };
}
