import type { UltiDeal, UltiState } from "parlor-client";
import { capital } from "../../words/plain";
import { Suit, suitName } from "../cards";
import { spoken } from "./words";

/** What a deal is played for. `deals` is how many the game has. */
export function Terms({ of, deals }: { of: UltiState | UltiDeal; deals?: number }) {
  const { deal, contract, trump, kontras } = of;
  const doublings = kontras.map(({ component, multiplier }) => `${spoken(component)} ×${multiplier}`);
  return (
    <div class="terms">
      <p class="one-line">
        <b>{contract ? capital(spoken(contract.name)) : "No bid yet"}</b>
        {contract && `, worth ${contract.value}`}
        {trump && (
          <span class="trump" role="img" aria-label={`${suitName("hungarian", trump)} are trumps`}>
            <Suit deck="hungarian" suit={trump} />
          </span>
        )}
      </p>
      <p class="one-line">
        {trump && doublings.length > 0
          ? `Kontra: ${doublings.join(", ")}`
          : `Deal ${deal}${deals ? ` of ${deals}` : ""}${trump ? ` · ${suitName("hungarian", trump)} are trumps` : ""}`}
      </p>
    </div>
  );
}
