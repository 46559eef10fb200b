import type { UltiDeal } from "parlor-client";
import { count, signed } from "../../words/plain";
import { Cards } from "../cards";

export function Settlement({ deal, names, open }: { deal: UltiDeal; names: string[]; open: boolean }) {
  const { contract, totals } = deal;
  const doubling = (component: string) =>
    deal.kontras
      .filter((kontra) => kontra.component === component)
      .map((kontra) => `, times ${kontra.multiplier} after ${names[kontra.seat]}'s kontra`);
  return (
    <details class="panel" open={open}>
      <summary>
        Deal {deal.deal}: {deal.payments.map((gain, seat) => `${names[seat]} ${signed(gain)}`).join(", ")}
      </summary>
      <p>
        {names[contract.declarer]} played <b>{contract.name}</b>, and took{" "}
        {count(deal.tricks_won[contract.declarer], "trick")}. Each part is settled with each defender.
      </p>
      <ul>
        {deal.components.map(({ name, value, won }) => (
          <li key={name}>
            {won ? "Won" : "Lost"} {name}, worth {value}
            {doubling(name)}
          </li>
        ))}
        {deal.trump && (
          <li>{`Totals with marriages and the talon: ${totals[0]} against the defenders' ${totals[1]}`}</li>
        )}
        {deal.marriages.map(({ seat, value }) => (
          <li>{`${names[seat]} had a marriage worth ${value}`}</li>
        ))}
        {deal.silent_hundred && <li>A total of 100 doubles the game</li>}
        {deal.silent_ulti !== 0 && (
          <li>The trump seven in the last trick: {signed(deal.silent_ulti)} for the declarer</li>
        )}
      </ul>
      <div class="caption small">
        Talon <Cards deck="hungarian" codes={deal.talon} />
      </div>
    </details>
  );
}
