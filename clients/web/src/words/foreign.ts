// Text that a custom game or another user wrote, made fit to stand among the page's own words.

/** They change the direction of all that follows them, or end the isolation around it. */
const TURNING = /[\u2028-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export const unturned = (text: string) => text.replace(TURNING, "");

/** It reads in its own direction, and can't reorder its neighbours. Unlike `<bdi>`, it fits in any string. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${unturned(text)}\u2069` : unturned(text);
}

export function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

function leaf(value: unknown): string {
  const spelled = (letter: string) => `\\u${letter.charCodeAt(0).toString(16)}`;
  return isolated(JSON.stringify(value).replace(TURNING, spelled));
}

/** JSON in which a list or an object takes several lines only if one of `width` letters won't do. */
export function readable(value: unknown, width = Number.POSITIVE_INFINITY): string {
  if (value === null || typeof value !== "object") return leaf(value);
  const isList = Array.isArray(value);
  const parts = Object.entries(value).map(
    ([name, part]) => (isList ? "" : `${leaf(name)}: `) + readable(part, width - 2),
  );
  const [open, close] = isList ? "[]" : "{}";
  const line = open + parts.join(", ") + close;
  // A row of a board is easier to read whole.
  const isRow = isList && value.every((part) => part === null || typeof part !== "object");
  if (isRow || parts.length === 0 || (line.length <= width && !line.includes("\n"))) return line;
  return `${open}\n${parts.join(",\n").replace(/^/gm, "  ")}\n${close}`;
}
