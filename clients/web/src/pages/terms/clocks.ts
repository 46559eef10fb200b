import type { NewClock } from "parlor-client";
import type { Option } from "../../ui/fields";

/** Minutes, and seconds for each move. Few choices make it likelier that two seeks meet. */
export const CLOCKS: [clock: string, pace: string][] = [
  ["1+0", "Bullet"],
  ["3+0", "Blitz"],
  ["3+2", "Blitz"],
  ["5+0", "Blitz"],
  ["5+3", "Blitz"],
  ["10+0", "Rapid"],
  ["10+5", "Rapid"],
  ["15+10", "Rapid"],
  ["30+0", "Classical"],
];

export const CLOCK_OPTIONS: Option[] = [
  ["", "No clock"],
  ...CLOCKS.map(([clock, pace]): Option => [clock, `${clock} (${pace.toLowerCase()})`]),
];

export function clockOf(text?: string): NewClock | undefined {
  if (!text) return undefined;
  const [minutes, increment_s] = text.split("+").map(Number);
  return { initial_s: minutes * 60, increment_s };
}
