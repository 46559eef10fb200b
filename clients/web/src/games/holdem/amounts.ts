// The amounts that a player can bet. Each is its whole bet on the street, as in `raise-to`.

import type { HoldemState, RaiseRange } from "parlor-client";

export interface Preset {
  label: string;
  amount: number;
}

export const allIn = ({ bets, stacks }: HoldemState, seat: number): number => bets[seat] + stacks[seat];

/** Those of the usual sizes that are in the range. */
export function presets(state: HoldemState, seat: number, { min, max }: RaiseRange): Preset[] {
  // A raise first calls, and then adds its share of the pot, with the call in it.
  const ofPot = (share: number) =>
    state.bets[seat] + state.to_call + Math.round(share * (state.pot + state.to_call));
  return [
    { label: "Min", amount: min },
    { label: "½ pot", amount: ofPot(0.5) },
    { label: "Pot", amount: ofPot(1) },
    { label: "All-in", amount: allIn(state, seat) },
  ].filter(({ amount }) => min <= amount && amount <= max);
}

/** What is wrong with a typed amount, if anything. */
export function faultOf(text: string, { min, max }: RaiseRange, everything: number): string | undefined {
  if (!/^\d+$/.test(text.trim())) return `Type a whole number from ${min} to ${max}.`;
  if (Number(text) < min) return `The minimum is ${min}.`;
  if (Number(text) <= max) return undefined;
  return max < everything ? `The pot limit is ${max}.` : `You have chips for ${max} at most.`;
}
