import { listUltiContracts, type UltiContract, type UltiRules } from "parlor-client";
import { useState } from "preact/hooks";
import { ONCE, useLive } from "../../server/live";
import { client } from "../../server/session";
import { capital } from "../../words/plain";
import { spoken } from "./words";

interface Props {
  rules?: UltiRules;
  /** The name of the bid to beat. */
  above?: string;
  /** Why no bid can be made yet. */
  missing?: string;
  onBid: (name: string) => void;
}

const wordsOf = ({ name }: UltiContract): string[] => name.split(" ");
const hasAll = (contract: UltiContract, words: string[]): boolean =>
  words.every((word) => wordsOf(contract).includes(word));

/** Every word of a contract, those first that only raise its value. */
function vocabulary(contracts: UltiContract[]): string[] {
  const parts: string[] = contracts.flatMap(({ components }) => components.map(({ name }) => name));
  const words = [...new Set(contracts.flatMap(wordsOf))];
  return words.sort((one, other) => Number(parts.includes(one)) - Number(parts.includes(other)));
}

/** Adds or removes a word. Whatever can't be bid together with a new word is dropped. */
function toggled(chosen: string[], word: string, contracts: UltiContract[]): string[] {
  if (chosen.includes(word)) return chosen.filter((other) => other !== word);
  const keep = (kept: string[], other: string) =>
    contracts.some((contract) => hasAll(contract, [...kept, other])) ? [...kept, other] : kept;
  return chosen.reduce(keep, [word]);
}

function worth({ value, components }: UltiContract): string {
  const parts = components.map((part) => `${spoken(part.name)} ${part.value}`);
  return parts.length > 1 ? `Worth ${parts.join(" + ")}.` : `Worth ${value}.`;
}

/** Puts a contract together from the words of the server's list, and shows what it is worth. */
export function BidBuilder({ rules, above, missing, onBid }: Props) {
  const contracts = useLive(() => listUltiContracts({ client, query: { rules } }), ONCE).value?.items;
  const [edited, setEdited] = useState<string[]>();
  if (!contracts) return <p class="sheet bidding">Loading the bids…</p>;

  const toBeat = contracts.find(({ name }) => name === above)?.rank ?? 0;
  const chosen = edited ?? contracts.find(({ rank }) => rank > toBeat)?.name.split(" ") ?? [];
  const contract = contracts.find((one) => hasAll(one, chosen) && wordsOf(one).length === chosen.length);
  const tooLow = contract && contract.rank <= toBeat && `You must bid more than ${spoken(above ?? "")}.`;
  const obstacle = contract ? tooLow || missing : "Choose what you will play.";
  return (
    <fieldset class="sheet bidding" aria-label="Your bid">
      <div class="words">
        {vocabulary(contracts).map((word) => (
          <button
            key={word}
            type="button"
            aria-pressed={chosen.includes(word)}
            onClick={() => setEdited(toggled(chosen, word, contracts))}
          >
            {capital(spoken(word))}
          </button>
        ))}
      </div>
      <p role="status">
        {contract && !tooLow && worth(contract)} <b>{obstacle}</b>
      </p>
      <button
        type="button"
        class="main"
        disabled={!!obstacle}
        onClick={() => contract && onBid(contract.name)}
      >
        Bid {contract && spoken(contract.name)}
      </button>
    </fieldset>
  );
}
