import type { Badges, User } from "parlor-client";
import type { Named } from "./players";

/** A name, with what its badges are drawn from. */
export type Badged = Named & Partial<Badges>;

/** Elsewhere `role` is a seat's, so only a `User` has its own under that name. */
export const badged = ({ username, role, bot_account }: User): Badged => ({
  username,
  user_role: role,
  bot_account,
});
