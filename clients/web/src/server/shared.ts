import type { Club, GameKind, Me, Sanction } from "parlor-client";
import { emptyMirror } from "./mirror";

export interface Notice {
  text: string;
  /** A notice that the server can't be reached is no longer true once it is back. */
  isOutage?: boolean;
}

/** What the whole page shares. Change it through `update`, which draws the page again. */
export const shared = {
  me: undefined as Me | undefined,
  /** The user's own, which leaves it nothing to do but wait or log out. */
  ban: undefined as Sanction | undefined,
  /** No page is drawn before the server has told this. */
  club: { guests: false, open_sign_up: false, mail: false } as Club,
  kinds: [] as GameKind[],
  mirror: emptyMirror(),
  notice: undefined as Notice | undefined,
  offline: false,
  /** Whether the login was ended by another tab or device. */
  wasLoggedOut: false,
  onChange: () => {},
};

export function update(changes: Partial<typeof shared> = {}): void {
  Object.assign(shared, changes);
  shared.onChange();
}
