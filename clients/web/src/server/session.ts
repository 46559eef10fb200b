import {
  type GameKind,
  getMe,
  listGameKinds,
  type Me,
  Parlor,
  ParlorError,
  type Tokens,
} from "parlor-client";

const KEY = "parlor.tokens";

function stored(): Tokens | undefined {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export const parlor = new Parlor(location.origin, {
  tokens: stored(),
  onTokens: (tokens) => localStorage.setItem(KEY, JSON.stringify(tokens)),
  onLoggedOut: () => {
    localStorage.removeItem(KEY);
    update({ me: undefined });
  },
  patienceMs: 8000,
});
export const { client } = parlor;

/** What the whole page shares. Change it through `update`, which draws the page again. */
export const shared = {
  me: undefined as Me | undefined,
  kinds: [] as GameKind[],
  notice: "",
  offline: false,
  onChange: () => {},
};

export function update(changes: Partial<typeof shared>): void {
  Object.assign(shared, changes);
  shared.onChange();
}

export async function loadMe(): Promise<void> {
  update({ me: parlor.session.tokens && (await getMe({ client })) });
}

export async function loadKinds(): Promise<void> {
  update({ kinds: (await listGameKinds({ client })).items });
}

/** Whoever wants to play without an account becomes a guest. */
export async function enter(): Promise<void> {
  if (shared.me) return;
  await parlor.guest();
  await loadMe();
}

/** Does what the user asked for, and shows why if it fails. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  update({ notice: "" });
  try {
    await work();
  } catch (error) {
    update({ notice: error instanceof ParlorError ? error.detail : "The server can't be reached." });
  }
}

// Another tab has logged in, out, or rotated the refresh token.
addEventListener("storage", () => {
  parlor.session.tokens = stored();
  void attempt(loadMe);
});
