import { listUltiContracts, type UltiRules } from "parlor-client";
import { useState } from "preact/hooks";
import { ONCE, useLive } from "../../server/live";
import { client } from "../../server/session";

interface Props {
  rules?: UltiRules;
  /** The name of the bid to beat. */
  above?: string;
  /** Why no bid can be made yet. */
  missing?: string;
  onBid: (name: string) => void;
}

/** Puts a contract together from the words of the server's list, and shows what it is worth. */
export function BidBuilder({ rules, above, missing, onBid }: Props) {
  const contracts = useLive(() => listUltiContracts({ client, query: { rules } }), ONCE).value?.items ?? [];
  const toBeat = contracts.find(({ name }) => name === above)?.rank ?? 0;
  const biddable = contracts.filter(({ rank }) => rank > toBeat);
  const [edited, setEdited] = useState<string[]>();
  const chosen = edited ?? biddable[0]?.name.split(" ") ?? [];
  const includesAll = (name: string, wanted: string[]) =>
    wanted.every((word) => name.split(" ").includes(word));
  const contract = contracts.find(
    ({ name }) => includesAll(name, chosen) && name.split(" ").length === chosen.length,
  );

  const toggle = (word: string) => {
    if (chosen.includes(word)) return setEdited(chosen.filter((other) => other !== word));
    // Whatever can't be bid together with the new word is dropped.
    const keep = (kept: string[], other: string) =>
      contracts.some(({ name }) => includesAll(name, [...kept, other])) ? [...kept, other] : kept;
    setEdited(chosen.reduce(keep, [word]));
  };
  const parts = contract?.components.map(({ name, value }) => `${name} ${value}`).join(" + ");
  const tooLow = contract && contract.rank <= toBeat && `It does not outrank ${above}.`;
  const obstacle = contract ? tooLow || missing : "That is not a contract yet.";
  return (
    <fieldset class="panel">
      <legend>Your bid</legend>
      <div class="buttons">
        {[...new Set(contracts.flatMap(({ name }) => name.split(" ")))].map((word) => (
          <button key={word} type="button" aria-pressed={chosen.includes(word)} onClick={() => toggle(word)}>
            {word}
          </button>
        ))}
      </div>
      <p role="status">
        {contract && <b>{`Worth ${contract.value} (${parts}). `}</b>}
        {obstacle}
      </p>
      <button
        type="button"
        class="main"
        data-bid
        disabled={!!obstacle}
        onClick={() => contract && onBid(contract.name)}
      >
        Bid {contract?.name}
      </button>
    </fieldset>
  );
}
