// The browser's copy of all that its tabs follow in the feed.

import type { Challenge, GameUpdate, Message, Updates } from "parlor-client";

/** What a page follows, besides the user's own games and challenges. */
export interface Wants {
  games?: string[];
  chats?: string[];
  challenges?: string[];
  lobby?: boolean;
}

export interface Mirror {
  /** The id of the user whose view this is. */
  user?: string;
  /** Undefined until the first answer. */
  cursor?: string;
  /** Each game comes with the moves of its latest change only. */
  games: Map<string, GameUpdate>;
  chats: Map<string, Message[]>;
  challenges: Map<string, Challenge>;
  /** Changes whenever the newest open challenges do. */
  lobby?: string;
  /** The ids that name nothing, or nothing that this user may see. */
  gone: Set<string>;
}

/** The feed takes 200 ids, in three lists. */
const MOST_IDS = 66;

export function merge(all: Wants[]): Required<Wants> {
  const ids = (list: "games" | "chats" | "challenges") =>
    [...new Set(all.flatMap((wants) => wants[list] ?? []))].slice(-MOST_IDS).sort();
  const lobby = all.some((wants) => wants.lobby);
  return { games: ids("games"), chats: ids("chats"), challenges: ids("challenges"), lobby };
}

export function emptyMirror(user?: string): Mirror {
  return {
    user,
    games: new Map(),
    chats: new Map(),
    challenges: new Map(),
    gone: new Set(),
  };
}

const isMyActiveGame = ({ game }: GameUpdate) => game.status === "active" && game.you !== null;

function keep<T>(all: Map<string, T>, ids: string[], isMine: (item: T) => boolean = () => false) {
  return new Map([...all].filter(([id, item]) => ids.includes(id) || isMine(item)));
}

/** The mirror after one answer. What is no longer followed drops out. */
export function apply(before: Mirror, updates: Updates, wants: Required<Wants>, myName?: string): Mirror {
  const old = updates.reset || !before.cursor ? emptyMirror(before.user) : before;
  const isMyOpenChallenge = ({ status, seats }: Challenge) =>
    status === "open" && seats.some(({ username }) => username === myName);
  const games = keep(old.games, wants.games, isMyActiveGame);
  const chats = keep(old.chats, wants.chats);
  const challenges = keep(old.challenges, wants.challenges, isMyOpenChallenge);
  const named = [...wants.games, ...wants.chats, ...wants.challenges];
  const gone = new Set([...named.filter((id) => old.gone.has(id)), ...updates.gone]);
  for (const update of updates.games) games.set(update.game.id, update);
  for (const challenge of updates.challenges) challenges.set(challenge.id, challenge);
  for (const { game_id, reset, messages } of updates.chats) {
    chats.set(game_id, reset ? messages : [...(chats.get(game_id) ?? []), ...messages]);
  }
  const { cursor } = updates;
  const lobby = updates.lobby ? cursor : old.lobby;
  return { user: before.user, cursor, games, chats, challenges, lobby, gone };
}

/** Keeps what a page shows while a mirror that starts afresh, as a new tab's does, lacks it. */
export function fillIn(mirror: Mirror, old: Mirror, wants: Required<Wants>): Mirror {
  const both = <T>(now: Map<string, T>, then: Map<string, T>, ids: string[]) =>
    new Map([...keep(then, ids), ...now]);
  return {
    ...mirror,
    games: both(mirror.games, old.games, wants.games),
    chats: both(mirror.chats, old.chats, wants.chats),
    challenges: both(mirror.challenges, old.challenges, wants.challenges),
  };
}
