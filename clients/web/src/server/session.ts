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

export async function loadMe(): Promise<void> {
  const me = parlor.session.tokens && (await getMe({ client }));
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

// Another tab has logged in, out, or rotated the refresh token.
addEventListener("storage", ({ key }) => {
  if (key !== KEY && key !== null) return;
  parlor.session.tokens = stored();
  if (!parlor.session.tokens) return update({ me: undefined, wasLoggedOut: !!shared.me });
  // If the server is away, a reload is the one way not to act under the wrong name.
  loadMe().catch(() => location.reload());
});
