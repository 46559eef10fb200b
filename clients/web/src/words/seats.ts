// The seats of a table that is not set yet.

import type { Setup } from "parlor-client";
import { moduleOf } from "../games";
import { defaultRoles, kindOf } from "./kinds";

/** By seat. Where the number of seats varies, the further ones are like the first. */
export function rolesOf(setup: Setup): string[] {
  const usual = defaultRoles(kindOf(setup));
  const length = moduleOf(setup.kind)?.seats?.(setup) ?? usual.length;
  // A custom game may have other roles at another size, and only a challenge tells them.
  if (setup.kind === "custom" && length !== usual.length)
    return Array.from({ length }, (_, seat) => `player ${seat + 1}`);
  return Array.from({ length }, (_, seat) => usual[seat] ?? usual[0]);
}
