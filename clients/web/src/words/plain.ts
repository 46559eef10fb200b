export const words = (code: string) => code.replaceAll("_", " ");
export const signed = (amount: number) => (amount > 0 ? `+${amount}` : `${amount}`);
export const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

export function ordinal(place: number): string {
  const endings: Record<string, string> = { one: "st", two: "nd", few: "rd" };
  return `${place}${endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;
}

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
