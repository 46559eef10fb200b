// The server's refusals are written for programmers. These are for players.

import { ParlorError } from "parlor-client";
import { isolated } from "./foreign";
import { capital, count } from "./plain";
import { told } from "./sanctions";

export interface Fault {
  text: string;
  /** The form fields that it may concern, the likeliest first. */
  fields: string[];
  /** The text at fault, which tells apart several fields for one list. */
  value?: string;
}

export const NO_MAIL = "This server sends no mail. Ask whoever runs it for help.";

const BY_CODE: Record<string, string> = {
  unauthenticated: "You are no longer logged in. Log in again.",
  bad_credentials: "The name or the password is wrong.",
  wrong_password: "That is not your password.",
  username_taken: "That name, or one that looks like it, is taken.",
  email_taken: "Another account has that email address.",
  not_a_player: "You are not playing in this game.",
  own_challenge: "This is your own table.",
  stale_version: "The game moved on just then, so that was not done. Look again.",
  not_your_turn: "It is not your turn.",
  no_such_offer: "That offer no longer stands.",
  muted: "You are muted, so that was not sent.",
  blocked: "You can't play with one of these players, since one of you has blocked the other.",
  insufficient_scope: "This login is not allowed to do that. Log in with your password.",
  mail_not_set_up: NO_MAIL,
  request_timeout: "The connection is too slow. Try again.",
  unavailable: "The server is busy. Try again in a moment.",
  game_fault: "This game's rules have a fault, so that was not done. Tell whoever runs the server.",
  internal: "Something went wrong on the server. Try again later.",
};

const FIELDS_BY_CODE: Record<string, string[]> = {
  bad_credentials: ["password", "username"],
  wrong_password: ["current_password", "password"],
  username_taken: ["username"],
  email_taken: ["email"],
};

function size(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.floor(bytes / 1024)} kB` : `${Math.floor(bytes / 2 ** 20)} MB`;
}

/** One code has many causes, which only the server's text tells apart. The first that fits counts. */
const BY_DETAIL: [pattern: RegExp, say: string | ((...found: string[]) => string)][] = [
  [/^username: must have (\d+) to (\d+)/, (least, most) => `A name needs ${least} to ${most} characters.`],
  [/^username: may hold only/, "A name can have only letters, digits, _ and -, with no spaces."],
  [/^username: (me is reserved|looks like)/, "That name is reserved. Choose another."],
  [
    /^password: must have (\d+) to (\d+)/,
    (least, most) => `A password needs ${least} to ${most} characters.`,
  ],
  [/^email: /, "An email address looks like name@example.org."],
  [/^text: must have 1 to (\d+)/, (most) => `A message can have up to ${most} characters.`],
  [/^reason: must have 1 to (\d+)/, (most) => `A reason needs 1 to ${most} characters.`],
  [/^note: must have \d+ to (\d+)/, (most) => `A note can have up to ${most} characters.`],
  [/^scopes: must name/, "Tick at least one scope."],
  [/^token: /, "This link is wrong, used or too old. Ask for a new mail."],
  [/^message_id: |^there is no such message/, "That message has been deleted."],
  [/takes no guests/, "This club takes no guests. Log in or sign up."],
  [/^sign-up is closed/, "You need an invitation to sign up here."],
  [/^this invitation is unknown/, "This invitation is wrong, used or too old. Ask the staff for a new one."],
  [/^there is no such unused invitation/, "That invitation has been used or deleted."],
  [/^an opponent is banned/, "That player is banned."],
  [/role is not below yours/, "You can sanction only those whose role is below yours."],
  [/^this is the last admin/, "The club needs an admin. Make another one first."],
  [/^a guest must set a password before it can be staff/, "A guest can't be staff."],
  [/^name: must have 1 to (\d+)/, (most) => `A name needs 1 to ${most} characters.`],
  [/must not hold control characters/, "That has an invisible character in it. Type it again."],
  [/^\w+: "(.*)" is not a user/, (name) => `Nobody here is called ${name}.`],
  [/^opponents: ".*" is you/, "That is you. Name someone else."],
  [/^opponents: "(.*)" is named twice/, (name) => `${name} can take only one seat.`],
  [/^rated: "(.*)" is a guest/, (name) => `${name} is a guest, and guests can't play rated games.`],
  [/^rated: a game with a bot/, "A game with a bot can't be rated."],
  [/^rated: .*setup/, "A rated game is played by the usual rules and length."],
  [/password to enter a rated tournament/, "A rated tournament needs an account with a password."],
  [/a guest must set a password/, "Rated games need an account with a password."],
  [/opponent's account has been deleted/, "An opponent's account has been deleted."],
  [/^it needs (\d+) players to start/, (least) => `A start needs at least ${least} players.`],
  [
    /so (\d+) players can play (\d+) rounds/,
    (players, most) =>
      `${players} players can play only ${count(+most, "round")}. Lower the rounds, or wait for more players.`,
  ],
  [
    /^rounds: must be at most (\d+), since/,
    (most) => `So few players can play only ${count(+most, "round")}.`,
  ],
  [
    /^once a tournament is no longer open/,
    "The tournament has started, so only its name and its break can change.",
  ],
  [/^its last round has begun/, "Too late: the last round has begun."],
  [/takes (no )?players after its start/, "Too late: the tournament has started."],
  [/^the knockout has gone on/, "The next round has begun, so this result stands."],
  [/^starts_at: /, "Choose a time within the next year."],
  [/^max_players: (\d+) have entered/, (players) => `${players} players have joined already.`],
  [/^rated: a guest or a computer player/, "A guest or a bot has joined, so it can't be rated."],
  [/^cursor: /, "This page of the list is no longer there."],
  [/^ply: /, "The game has no such position."],
  [/^body: the file holds no game/, "There is no game in it."],
  [/the file is not valid (\S+);/, (name) => `This file is not in ${name}. Choose another encoding.`],
  [/^pieces: /, "Give five different letters: for king, queen, rook, bishop and knight."],
  [/^body: the file is (not text|damaged)/, "This file can't be read as text."],
  [/seats of this challenge are for others/, "No seat is free at this table."],
  [/no seat in this challenge/, "You have no seat at this table."],
  [/outside the rating_range/, "Your rating is too far from the one that this table asks for."],
  [/no longer open: it is accepted/, "Too late: the game at this table has begun."],
  [/no longer open: it is expired/, "This table has closed, since it was not filled in time."],
  [/no longer open: it is (\w+)/, (status) => `This invitation has been ${status}.`],
  [/^this position is final/, "The game is over in this position. Choose an earlier one."],
  [/^a player had left by then/, "A player had left the game by then, so it can't go on from here."],
  [/^this game has secrets/, "A game with hidden moves can't be played on from a save."],
  [/^this game had hidden/, "This game had hidden something from you, so it can't be played on from a save."],
  [/^setup\.game: /, "That game is no longer on offer."],
  [/^there is no such challenge/, "There is no such table."],
  [/^there is no such user/, "Nobody here has that name."],
  [
    /(\d+) active games and open/,
    (most) => `You can sit at ${count(+most, "table")} at once. Leave one first.`,
  ],
  [
    /keep (\d+) saved games/,
    (most) => `You can keep up to ${count(+most, "saved game")}. Delete some first.`,
  ],
  [/wait for (\d+) reviews/, (most) => `You are waiting for ${most} reviews already. Let one finish first.`],
  [/write (\d+) messages/, (most) => `You can write up to ${count(+most, "message")} in one game.`],
  [/import may hold (\d+)/, (most) => `A file can have up to ${count(+most, "game")}. Split it up.`],
  [/(\d+) bytes \(--max-import-bytes/, (most) => `A file can be up to ${size(+most)}. Split it up.`],
  [/--max-body-bytes/, "That is too long."],
  [/--max-resumed-plies/, "You have resumed too many long games. Choose an earlier position."],
  [/--max-receipt-bytes/, "You have saved and imported a great deal today. Try again tomorrow."],
  [/^a game may have \d+ plies/, "The game is too long."],
];

const sentence = (text: string) => isolated(capital(text).replace(/[^.!?]$/, "$&."));

/** A text with no entry above only loses its field's name and its flag. */
const tidy = (detail: string) => sentence(detail.replace(/^[\w.[\]]+: /, "").replace(/ \(--[\w-]+\)/g, ""));

/** What a game's own rules said. A custom game may say anything, so no pattern is tried on it. */
function ruling({ code, detail, errors }: ParlorError): string | undefined {
  if (code === "illegal_move") return sentence(detail);
  const ofOptions = errors.find(({ field }) => field === "setup.options");
  // It often begins with an option's name, which a capital would change.
  return ofOptions && `These options won't do: ${isolated(ofOptions.message)}`;
}

export function reword(detail: string): string {
  for (const [pattern, say] of BY_DETAIL) {
    const found = detail.match(pattern);
    if (found) return typeof say === "string" ? say : say(...found.slice(1));
  }
  return tidy(detail);
}

/** Why something failed, in a player's words. */
export function explain(error: unknown): string {
  // A proxy answers with `http_error` while the server is away.
  if (!(error instanceof ParlorError) || (error.code === "http_error" && error.status >= 500))
    return "The server can't be reached.";
  if (error.status === 429) {
    const seconds = Math.ceil((error.retryAfterMs ?? 1000) / 1000);
    return `That was too much at once. Try again in ${count(seconds, "second")}.`;
  }
  if (error.code === "http_error") return error.status === 413 ? "That is too large." : "That was refused.";
  if (error.sanction?.type === "ban") return told(error.sanction);
  return BY_CODE[error.code] ?? ruling(error) ?? reword(error.detail);
}

export function faultOf(error: unknown): Fault {
  const text = explain(error);
  if (!(error instanceof ParlorError)) return { text, fields: [] };
  if (error.code === "forbidden" && /an invitation|this invitation/.test(error.detail))
    return { text, fields: ["invitation"] };
  const fields = FIELDS_BY_CODE[error.code] ?? error.errors.map(({ field }) => field.replace(/^setup\./, ""));
  return { text, fields, value: ruling(error) ? undefined : error.detail.match(/"(.*)"/)?.[1] };
}
