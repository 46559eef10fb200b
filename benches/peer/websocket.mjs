// As much of a WebSocket client (RFC 6455) as the peer needs: unfragmented text of less than 64 KiB.

import { randomBytes } from "node:crypto";
import { open } from "./wire.mjs";

const WHOLE_TEXT = 0x81;
const MASKED = 0x80;
/** In place of a length, this says that the next two bytes hold it. */
const LONG = 126;
/** A client must mask what it sends, and this mask leaves it as it is. */
const MASK = "\0\0\0\0";

/** @param {string} text */
function frame(text) {
  const { length } = text;
  const head =
    length < LONG
      ? String.fromCharCode(WHOLE_TEXT, MASKED | length)
      : String.fromCharCode(WHOLE_TEXT, MASKED | LONG, length >> 8, length & 0xff);
  return head + MASK + text;
}

/**
 * @param {URL} url
 * @param {(message: string) => void} receive
 * @returns {Promise<(message: string) => void>} A function that sends, once a message has been received.
 */
export async function openWebSocket(url, receive) {
  let upgraded = false;

  /** @param {string} unread */
  function takeHandshake(unread) {
    const end = unread.indexOf("\r\n\r\n");
    if (end < 0) return 0;
    if (!unread.startsWith("HTTP/1.1 101")) throw new Error(`the WebSocket was refused: ${unread}`);
    upgraded = true;
    return end + 4;
  }

  /** @param {string} unread */
  function takeFrame(unread) {
    const short = unread.charCodeAt(1);
    if (unread.charCodeAt(0) !== WHOLE_TEXT || short > LONG) {
      throw new Error(`an unexpected frame: ${JSON.stringify(unread)}`);
    }
    const start = short === LONG ? 4 : 2;
    if (unread.length < start) return 0;
    const end = start + (short === LONG ? (unread.charCodeAt(2) << 8) | unread.charCodeAt(3) : short);
    if (unread.length < end) return 0;
    receive(unread.slice(start, end));
    return end;
  }

  const send = await open(url, (unread) => (upgraded ? takeFrame(unread) : takeHandshake(unread)));
  send(
    `GET ${url.pathname}${url.search} HTTP/1.1\r\nHost: ${url.host}\r\n` +
      "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n" +
      `Sec-WebSocket-Key: ${randomBytes(16).toString("base64")}\r\n\r\n`,
  );
  return (message) => send(frame(message));
}
