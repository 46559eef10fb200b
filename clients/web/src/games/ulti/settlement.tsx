import type { SettlementLine, UltiDeal } from "parlor-client";
import { capital, count, signed } from "../../words/plain";
import { does } from "../card-table";
import type { View } from "../module";
import { spoken } from "./words";

type Props = Pick<View<"ulti">, "you" | "names"> & { deal: UltiDeal };

/** The two defenders' lines for an item make one row where they are equal. */
function rowsOf({ lines }: UltiDeal): SettlementLine[][] {
  const rows = new Map<string, SettlementLine[]>();
  for (const line of lines) {
    const key = `${line.item} ${line.value} ${line.multiplier}`;
    rows.set(key, [...(rows.get(key) ?? []), line]);
  }
  return [...rows.values()];
}

function reasons({ kontras, trump, silent_hundred }: UltiDeal, line: SettlementLine): string[] {
  const kontra = kontras.find(
    ({ component, seat }) => component === line.item && (trump || [line.payer, line.payee].includes(seat)),
  );
  return [
    ...(kontra ? [kontra.multiplier > 2 ? "rekontra" : "kontra"] : []),
    ...(silent_hundred && line.item === "game" ? ["silent 100"] : []),
  ];
}

function whoPays(props: Props, row: SettlementLine[]): string {
  const { payer, payee, value, multiplier } = row[0];
  const isFromDeclarer = payer === props.deal.contract.declarer;
  const isBoth = row.length > 1;
  const from = isBoth && !isFromDeclarer ? "Each defender pays" : does(props, payer, "pay");
  const named = payee === props.you ? "you" : props.names[payee];
  return `${from} ${isBoth && isFromDeclarer ? "each defender" : named} ${value * multiplier}`;
}

function Row({ row, ...props }: Props & { row: SettlementLine[] }) {
  const { deal } = props;
  const { item, value, multiplier, payee } = row[0];
  const isWon = payee === deal.contract.declarer;
  const isBid = deal.components.some(({ name }) => name === item);
  const why = reasons(deal, row[0]).join(", ");
  return (
    <tr>
      <th scope="row">
        <b>{capital(spoken(item)) + (isBid ? (isWon ? " won" : " lost") : "")}</b>
        {`: ${value} × ${multiplier}${why && ` (${why})`} `}
        <small>{whoPays(props, row)}</small>
      </th>
      <td>{signed((isWon ? 1 : -1) * row.length * value * multiplier)}</td>
    </tr>
  );
}

/** The column of amounts is the declarer's, and adds up to its total. */
export function Settlement(props: Props) {
  const { deal, names } = props;
  const { declarer } = deal.contract;
  const [own, theirs] = deal.totals;
  const defenders = deal.payments.flatMap((gain, seat) =>
    seat === declarer ? [] : [`${names[seat]} ${signed(gain)}`],
  );
  return (
    <table class="settlement">
      <caption>
        The declarer took {count(deal.tricks_won[declarer], "trick")}
        {deal.trump && `, and ${own} points to ${theirs}`}.
      </caption>
      <tbody>
        {rowsOf(deal).map((row) => (
          <Row key={`${row[0].item} ${row[0].multiplier}`} row={row} {...props} />
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">
            <b>Total for {names[declarer]}</b> <small>{defenders.join(", ")}</small>
          </th>
          <td>{signed(deal.payments[declarer])}</td>
        </tr>
      </tfoot>
    </table>
  );
}
