import { Card } from "../cards";

interface Props {
  cards: string[];
  canPick: (card: string) => boolean;
  /** Is given while cards are being chosen, and not played. */
  chosen?: string[];
  onPick: (card: string) => void;
}

/** The arrow keys go round the cards that can be picked. */
function walk(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const card = event.currentTarget as HTMLElement;
  const cards = [...(card.parentElement?.querySelectorAll<HTMLElement>(":enabled") ?? [])];
  cards.at((cards.indexOf(card) + step) % cards.length)?.focus();
}

/** The viewer's own cards. */
export function Hand({ cards, canPick, chosen, onPick }: Props) {
  return (
    <fieldset class="fan hand" aria-label="Your cards">
      {cards.map((card) => (
        <button
          key={card}
          type="button"
          data-card={card}
          aria-pressed={chosen?.includes(card)}
          disabled={!canPick(card)}
          onKeyDown={walk}
          onClick={() => onPick(card)}
        >
          <Card deck="hungarian" code={card} />
        </button>
      ))}
    </fieldset>
  );
}
