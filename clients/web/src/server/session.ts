import { getClub, getMe, listGameKinds, Parlor, ParlorError, type Problem, type Tokens } from "parlor-client";
import { loginLink } from "../routes";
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

export const isBan = (error: unknown) => error instanceof ParlorError && error.code === "banned";

/** Any request may be the first to learn that the user is muted or banned. */
async function fetchNotingSanctions(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (response.status !== 403) return response;
  const problem: Partial<Problem> | null = await response
    .clone()
    .json()
    .catch(() => null);
  const sanction = problem?.sanction;
  // The user may have logged out meanwhile, or be a guest who tries to log in as someone else.
  const isCurrent = request.headers.get("Authorization") === `Bearer ${parlor.session.tokens?.access_token}`;
  if (!sanction || !isCurrent || (shared.me && shared.me.username !== sanction.username)) return response;
  if (sanction.type === "ban") update({ ban: sanction });
  else reloadMe();
  return response;
}

export const parlor: Parlor = new Parlor(location.origin + ROOT, {
  tokens: stored(),
  onTokens: (tokens) => localStorage.setItem(KEY, JSON.stringify(tokens)),
  onLoggedOut: () => {
    localStorage.removeItem(KEY);
    update({ me: undefined, ban: undefined, wasLoggedOut: !isLeaving });
  },
  patienceMs: 8000,
  fetch: fetchNotingSanctions,
});
export const { client } = parlor;

let [readings, applied] = [0, 0];

export async function loadMe(): Promise<void> {
  const asked = ++readings;
  const me = parlor.session.tokens && (await getMe({ client }));
  // The user may have logged in or out while the answer was on its way.
  if (asked < applied || (me && !parlor.session.tokens)) return;
  applied = asked;
  update({ me, ban: undefined, wasLoggedOut: shared.wasLoggedOut && !me });
}

export async function loadKinds(): Promise<void> {
  update({ kinds: (await listGameKinds({ client })).items });
}

export async function loadClub(): Promise<void> {
  update({ club: await getClub({ client }) });
}

/** Whether this is a visitor in a club that takes no guests. */
export const mustLogIn = () => !shared.me && !shared.club.guests;

/** Whoever wants to play without an account becomes a guest, or else is led to the login. */
export async function enter(): Promise<void> {
  if (shared.me) return;
  if (mustLogIn()) {
    location.assign(loginLink());
    throw new ParlorError(403, "forbidden", "this club takes no guests");
  }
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
  else if (shared.me || shared.ban) update({ me: undefined, ban: undefined, wasLoggedOut: true });
});
