// Parlor's players. Each sends its move with `wait`, and the answer brings the opponent's reply.

import { randomBytes } from "node:crypto";
import { Progress } from "./player.mjs";
import { numberAfter, open, post } from "./wire.mjs";

/**
 * @param {URL} url
 * @param {import("./games.mjs").Game} game
 * @param {number} games
 */
export async function setUp(url, { setup }, games) {
  const [first, second] = [await guest(url), await guest(url)];
  const terms = { setup, seat: 0, opponents: [second.username] };
  /** @type {string[]} */
  const ids = [];
  while (ids.length < games) {
    const challenge = await post(url, "/v1/challenges", terms, first.token);
    ids.push((await post(url, `/v1/challenges/${challenge.id}/accept`, {}, second.token)).game_id);
  }
  return [first, second].map(({ token }, seat) => player(url, token, seat, ids));
}

/** @param {URL} url */
async function guest(url) {
  const username = `load-${randomBytes(8).toString("hex")}`;
  return { username, token: (await post(url, "/v1/guests", { username })).access_token };
}

/**
 * @param {URL} url
 * @param {string} token
 * @param {number} seat
 * @param {string[]} ids The game of each round.
 * @returns {import("./player.mjs").Player}
 */
function player(url, token, seat, ids) {
  const progress = new Progress();
  const headers = `Authorization: Bearer ${token}\r\nHost: parlor\r\n`;
  /** @type {(text: string) => void} */
  let send;
  let path = "";
  let version = 0;

  /** @param {string} unread */
  function take(unread) {
    const headEnd = unread.indexOf("\r\n\r\n");
    if (headEnd < 0) return 0;
    const end = headEnd + 4 + numberAfter(unread, "content-length: ");
    if (unread.length < end) return 0;
    if (!unread.startsWith("HTTP/1.1 200") || Number.isNaN(end)) throw new Error(`refused: ${unread}`);
    const body = unread.slice(headEnd + 4, end);
    version = numberAfter(body, '"version":');
    progress.see(numberAfter(body, '"ply":'), body);
    return end;
  }

  return {
    progress,
    async connect() {
      send = await open(url, take);
    },
    async enter(round) {
      path = `/v1/games/${ids[round]}`;
      progress.restart(seat);
      send(`GET ${path}?wait=60&until=my_turn HTTP/1.1\r\n${headers}\r\n`);
      // The second seat's request is held until the first move.
      if (seat === 0) await progress.reach(0);
    },
    play(move, isLast) {
      const target = `${path}/moves?wait=${isLast ? 0 : 60}`;
      const body = `{"move": "${move}", "version": ${version}}`;
      progress.expect(progress.ply + (isLast ? 1 : 2));
      send(`POST ${target} HTTP/1.1\r\n${headers}Content-Length: ${body.length}\r\n\r\n${body}`);
    },
    hasSeenTheEnd: () => progress.message.includes('"status":"finished"'),
  };
}
