const BASE = "M24 88v-7q0-6 7-6h38q7 0 7 6v7z";
const PIECES: Record<string, [name: string, outline: string]> = {
  p: ["pawn", "M34 75q9-12 10-25h-7q0-6 7-7a12 12 0 1 1 12 0q7 1 7 7h-7q1 13 10 25z"],
  r: ["rook", "M33 75l4-35-8-6V17h9v8h7v-8h10v8h7v-8h9v17l-8 6 4 35zM37 40h26"],
  n: ["knight", "M32 75q0-14 17-27-8 0-14 5l-6 4-9-8q8-13 18-24l2-12 8 8q27 4 23 54zM39 34h1"],
  b: [
    "bishop",
    "M36 75l5-15q-9-4-9-14 0-13 15-24a5 5 0 1 1 6 0q15 11 15 24 0 10-9 14l5 15zM41 60h18M57 35l-8 11",
  ],
  q: ["queen", "M32 75L18 32l16 17 1-28 10 25 5-32 5 32 10-25 1 28 16-17-14 43zM30 66h40"],
  k: [
    "king",
    "M33 75q-16-22-13-32 6-14 26-3V27h-7v-7h7v-8h8v8h7v7h-7v13q20-11 26 3 3 10-13 32zM29 66h42M50 44v22",
  ],
};

export const isWhite = (letter: string) => letter === letter.toUpperCase();

export function pieceName(letter: string): string {
  return `${isWhite(letter) ? "white" : "black"} ${PIECES[letter.toLowerCase()][0]}`;
}

/** `letter` is as in a FEN. */
export function Piece({ letter }: { letter: string }) {
  return (
    <svg viewBox="0 0 100 100" class={isWhite(letter) ? "piece white" : "piece black"} aria-hidden="true">
      <path d={PIECES[letter.toLowerCase()][1]} />
      <path d={BASE} />
    </svg>
  );
}
