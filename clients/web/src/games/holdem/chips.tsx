const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
/** Round a full table there is room for five digits. */
const SHORT_FROM = 100_000;

/** An amount on the felt. A screen reader and a pointer get all of one that is shortened, as to "1.25M". */
export function Chips({ amount, seats }: { amount: number; seats: number }) {
  if (seats === 2 || amount < SHORT_FROM) return <>{amount}</>;
  return (
    <span title={`${amount}`}>
      <span aria-hidden="true">{SHORT.format(amount)}</span>
      <span class="unseen">{amount}</span>
    </span>
  );
}
