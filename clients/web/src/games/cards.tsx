import { count } from "../words/plain";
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
  9: "nine",
  8: "eight",
  7: "seven",
  6: "six",
  5: "five",
  4: "four",
  3: "three",
  2: "two",
};

/** What sets a card apart. Each is a class, and has words for a screen reader. */
const MARKS = { counts: ", counts", wins: ", wins the trick", pending: ", being sent", spare: "" };
export type Mark = keyof typeof MARKS;

export const suitName = (deck: Deck, suit: string): string => SUITS[deck][suit][0];
export const rankName = (code: string): string => RANKS[code[0]];
export const cardName = (deck: Deck, code: string): string =>
  `${rankName(code)} of ${suitName(deck, code[1])}`;

export function Suit({ deck, suit }: { deck: Deck; suit: string }) {
  return (
    <svg viewBox="0 0 100 100" class={`suit ${suitName(deck, suit)}`} aria-hidden="true">
      <path d={SUITS[deck][suit][1]} />
    </svg>
  );
}

/** Its corner tells it, so it can be read in a fan. */
export function Card({ deck, code, mark }: { deck: Deck; code: string; mark?: Mark }) {
  const [rank, suit] = code;
  return (
    <span
      class={`playing-card ${suitName(deck, suit)} ${mark ?? ""}`}
      role="img"
      aria-label={cardName(deck, code) + (mark ? MARKS[mark] : "")}
    >
      <b>{rank === "T" ? 10 : rank}</b>
      <Suit deck={deck} suit={suit} />
      <Suit deck={deck} suit={suit} />
    </span>
  );
}

interface Props {
  deck: Deck;
  /** Null for `hidden` cards that lie face down. */
  codes: string[] | null;
  hidden?: number;
  markOf?: (code: string) => Mark | undefined;
}

/** A row of cards, which overlap where there is too little room. */
export function Cards({ deck, codes, hidden = 0, markOf }: Props) {
  if (codes) {
    return (
      <span class="fan">
        {codes.map((code) => (
          <span key={code}>
            <Card deck={deck} code={code} mark={markOf?.(code)} />
          </span>
        ))}
      </span>
    );
  }
  return (
    <span class="fan face-down" role="img" aria-label={count(hidden, "hidden card")}>
      {Array.from({ length: hidden }, (_, index) => (
        <span key={index}>
          <span class="playing-card" />
        </span>
      ))}
    </span>
  );
}
