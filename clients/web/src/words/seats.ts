// The seats of a table that is not set yet.

import type { Setup } from "parlor-client";
import { moduleOf } from "../games";
import { defaultRoles } from "./kinds";

/** By seat. Where the number of seats varies, the further ones are like the first. */
export function rolesOf(setup: Setup): string[] {
  const usual = defaultRoles(setup.kind);
  const length = moduleOf(setup.kind)?.seats?.(setup) ?? usual.length;
  return Array.from({ length }, (_, seat) => usual[seat] ?? usual[0]);
}
