// The connections of both sides. The driver shares the cores, so moves go over bare sockets.

import { once } from "node:events";
import { connect } from "node:net";

/** One is enough for all sockets, since each read is copied out at once. */
const buffer = Buffer.alloc(65_536);

/**
 * Opens a connection whose text has one character for each byte. It must stay open until the driver exits.
 * @param {URL} url
 * @param {(unread: string) => number} take Handles the first message and gives its length, or 0 if some
 *   of it is still to come.
 * @returns {Promise<(text: string) => void>} A function that sends.
 */
export async function open(url, take) {
  let unread = "";
  /** @param {number} count */
  const callback = (count) => {
    unread += buffer.toString("latin1", 0, count);
    while (unread) {
      const length = take(unread);
      if (length === 0) break;
      unread = unread.slice(length);
    }
    return true;
  };
  const port = Number(url.port || 80);
  const socket = connect({ host: url.hostname, port, noDelay: true, onread: { buffer, callback } });
  socket.on("end", () => {
    throw new Error("the server hung up");
  });
  await once(socket, "connect");
  return (text) => socket.write(text, "latin1");
}

/**
 * The whole number after the first `label`, or NaN.
 * @param {string} text
 * @param {string} label
 */
export function numberAfter(text, label) {
  const found = text.indexOf(label);
  const start = found + label.length;
  return found < 0 ? Number.NaN : Number.parseInt(text.slice(start, start + 10), 10);
}

/**
 * An ordinary request, for setting games up.
 * @param {URL} url
 * @param {string} path
 * @param {object} body
 * @param {string} [token]
 * @returns {Promise<Record<string, string>>}
 */
export async function post(url, path, body, token) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(new URL(path, url), { method: "POST", headers, body: JSON.stringify(body) });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path} was refused with ${response.status}: ${text}`);
  return JSON.parse(text);
}
