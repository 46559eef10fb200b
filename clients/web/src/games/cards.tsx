import "./cards.css";

export type Deck = "french" | "hungarian";

const HEART = "M50 90C10 60 6 42 8 32c5-24 34-24 42-2 8-22 37-22 42 2 2 10-2 28-42 58z";
const SUITS: Record<Deck, Record<string, [name: string, shape: string]>> = {
  french: {
    h: ["hearts", HEART],
    d: ["diamonds", "M50 6l36 44-36 44-36-44z"],
    s: [
      "spades",
      "M50 6C14 36 8 48 10 58c4 18 26 20 36 8q-1 16-12 28h32Q55 82 54 66c10 12 32 10 36-8 2-10-4-22-40-52z",
    ],
    c: ["clubs", "M36 40a20 20 0 1 1 28 0 20 20 0 1 1-10 26q1 16 12 28H34q11-12 12-28a20 20 0 1 1-10-26z"],
  },
  hungarian: {
    h: ["hearts", HEART],
    b: [
      "bells",
      "M44 6h12v10a36 36 0 0 1 30 30H14a36 36 0 0 1 30-30zM14 54h72a36 36 0 0 1-28 32 8 8 0 0 1-16 0 36 36 0 0 1-28-32z",
    ],
    l: [
      "leaves",
      "M50 4C38 24 10 36 12 58c2 18 22 22 35 14V34h6v38c13 8 33 4 35-14C90 36 62 24 50 4zM47 72h6v24h-6z",
    ],
    a: ["acorns", "M50 4C30 14 28 36 29 50h42c1-14-1-36-21-46zM22 55h56q0 24-24 27v14h-8V82q-24-3-24-27z"],
  },
};
const RANKS: Record<string, string> = {
  A: "ace",
  K: "king",
  Q: "queen",
  J: "jack",
  O: "over",
  U: "under",
  T: "ten",
};

export const suitName = (deck: Deck, suit: string) => SUITS[deck][suit][0];

export function Suit({ deck, suit }: { deck: Deck; suit: string }) {
  return (
    <svg viewBox="0 0 100 100" class={`suit ${suitName(deck, suit)}`} aria-hidden="true">
      <path d={SUITS[deck][suit][1]} />
    </svg>
  );
}

/** Without a code, it lies face down. */
export function Card({ deck, code }: { deck: Deck; code?: string }) {
  if (!code) return <span class="card back" role="img" aria-label="hidden card" />;
  const [rank, suit] = code;
  return (
    <span class="card" role="img" aria-label={`${RANKS[rank] ?? rank} of ${suitName(deck, suit)}`}>
      <b>{rank === "T" ? 10 : rank}</b>
      <Suit deck={deck} suit={suit} />
    </span>
  );
}

/** `codes` is null for `hidden` cards that lie face down. */
export function Cards({ deck, codes, hidden = 0 }: { deck: Deck; codes: string[] | null; hidden?: number }) {
  return (
    <span class="cards">
      {(codes ?? Array<undefined>(hidden).fill(undefined)).map((code) => (
        <Card deck={deck} code={code} />
      ))}
    </span>
  );
}
