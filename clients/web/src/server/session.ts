import { getMe, listGameKinds, Parlor, type Tokens } from "parlor-client";
import { shared, update } from "./shared";

/** Empty, unless a proxy serves Parlor under a path. */
const ROOT = new URL(".", location.href).pathname.slice(0, -1);

/** A name for what the browser keeps, which no other Parlor on this host uses. */
export const ownName = (name: string) => `parlor.${name}${ROOT}`;
const KEY = ownName("tokens");

function stored(): Tokens | undefined {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

let isLeaving = false;

export const parlor = new Parlor(location.origin + ROOT, {
  tokens: stored(),
  onTokens: (tokens) => localStorage.setItem(KEY, JSON.stringify(tokens)),
  onLoggedOut: () => {
    localStorage.removeItem(KEY);
    update({ me: undefined, wasLoggedOut: !isLeaving });
  },
  patienceMs: 8000,
});
export const { client } = parlor;

let [readings, applied] = [0, 0];

export async function loadMe(): Promise<void> {
  const asked = ++readings;
  const me = parlor.session.tokens && (await getMe({ client }));
  // The user may have logged in or out while the answer was on its way.
  if (asked < applied || (me && !parlor.session.tokens)) return;
  applied = asked;
  update({ me, wasLoggedOut: shared.wasLoggedOut && !me });
}

export async function loadKinds(): Promise<void> {
  update({ kinds: (await listGameKinds({ client })).items });
}

/** Whoever wants to play without an account becomes a guest. */
export async function enter(): Promise<void> {
  if (shared.me) return;
  if (!parlor.session.tokens) await parlor.guest();
  await loadMe();
}

/** For a request that ends the login at the user's own wish, so that it comes as no news. */
export async function leave(request: () => Promise<unknown>): Promise<void> {
  isLeaving = true;
  try {
    await request();
  } finally {
    isLeaving = false;
  }
}

/** The account may have been changed elsewhere. If this fails, the next focus tries again. */
const reloadMe = () => void loadMe().catch(() => {});
addEventListener("focus", reloadMe);

// Another tab has logged in, out, or rotated the refresh token.
addEventListener("storage", ({ key }) => {
  if (key !== KEY && key !== null) return;
  parlor.session.tokens = stored();
  if (parlor.session.tokens) reloadMe();
  else if (shared.me) update({ me: undefined, wasLoggedOut: true });
});
