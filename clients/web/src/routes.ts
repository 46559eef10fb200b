// A page's address is all in the URL's fragment, so the client works under any path.

export type Query = Record<string, string | undefined>;

export interface Route {
  /** Such as `games/k3VbR0aZ9qLm`. */
  path: string;
  /** The choices made on the page, so that Back and a reload keep them. */
  query: Query;
}

export function route(): Route {
  const [path, query] = location.hash.slice(2).split("?");
  return { path, query: Object.fromEntries(new URLSearchParams(query)) };
}

export function link(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]);
  return given.length > 0 ? `#/${path}?${new URLSearchParams(given)}` : `#/${path}`;
}

export const go = (path: string, query?: Query) => location.assign(link(path, query));

/** Goes on without leaving a page that Back would return to. */
export const redirect = (path: string, query?: Query) => location.replace(link(path, query));

/** To the login form, which then returns to the page that is open now. */
export const loginLink = () => link("login", { next: location.hash.slice(2) });

export const historyLink = (player: string) => link("history", { player });

export const profileLink = (username: string) => link(`players/${encodeURIComponent(username)}`);
