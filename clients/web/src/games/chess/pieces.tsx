import { seatOf } from "./position";
import { KINDS } from "./words";

const BASE = "M26 88v-4q0-7 7-7h34q7 0 7 7v4z";

/** The shapes, from back to front, and the lines that are drawn on them. */
const DRAWINGS: Record<string, [shapes: string[], lines?: string]> = {
  p: [
    [
      "M33 77c8-7 11-16 11-26h12c0 10 3 19 11 26z",
      "M50 20a12 12 0 1 0 .01 0z",
      "M40 44h20a4 4 0 0 1 0 8H40a4 4 0 0 1 0-8z",
      "M28 88v-4q0-7 7-7h30q7 0 7 7v4z",
    ],
  ],
  r: [
    ["M31 77l5-8 1-27-9-7V16h10v8h7v-8h10v8h7v-8h10v19l-9 7 1 27 5 8z", BASE],
    "M40 42h20M39 69h22M33 33h34",
  ],
  n: [
    [
      "M31 77c0-13 14-18 18-31-4 4-9 5-14 6l-7 7c-5 2-13-3-12-9l13-21q3-5 8-7l1-12 10 9c21 1 31 22 25 58z",
      BASE,
    ],
    "M36 32l-2 3M23 50v.1M54 27c11 7 14 22 12 42",
  ],
  b: [
    [
      "M34 77q7-5 8-13h16q1 8 8 13z",
      "M50 20C39 28 31 37 31 47q0 8 8 13h22q8-5 8-13c0-10-8-19-19-27z",
      "M50 9a5.5 5.5 0 1 0 .01 0z",
      "M38 59h24a3.5 3.5 0 0 1 0 7H38a3.5 3.5 0 0 1 0-7z",
      BASE,
    ],
    "M57 34l-8 13",
  ],
  q: [
    [
      "M31 77q1-7-3-15L15 32l19 19-2-29 12 26 6-31 6 31 12-26-2 29 19-19-13 30q-4 8-3 15z",
      ["14 25", "31 14", "50 9", "69 14", "86 25"].map((top) => `M${top}a4.5 4.5 0 1 0 .01 0z`).join(""),
      BASE,
    ],
    "M33 63q17-5 34 0M35 70q15-3 30 0",
  ],
  k: [
    [
      "M46.5 7h7v7h7v7h-7v11h-7V21h-7v-7h7z",
      "M50 29c-9 0-11 10-7 20h14c4-10 2-20-7-20z",
      "M31 77V67C10 54 14 35 30 35q14 0 20 16 6-16 20-16c16 0 20 19-1 32v10z",
      BASE,
    ],
    "M50 54v9M35 68q15-5 30 0",
  ],
};

const colourOf = (letter: string) => (seatOf(letter) === 0 ? "white" : "black");

export const pieceName = (letter: string) => `${colourOf(letter)} ${KINDS[letter.toLowerCase()]}`;

/** `letter` is as in a FEN. */
export function Piece({ letter }: { letter: string }) {
  const [shapes, lines] = DRAWINGS[letter.toLowerCase()];
  return (
    <svg viewBox="0 0 100 100" class={`piece ${colourOf(letter)}`} aria-hidden="true">
      {shapes.map((shape) => (
        <path key={shape} d={shape} />
      ))}
      {lines && <path class="lines" d={lines} />}
    </svg>
  );
}
