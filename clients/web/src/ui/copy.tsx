import { Act } from "./forms";
import { tell } from "./notices";

export function Copyable({ label, text }: { label: string; text: string }) {
  return (
    <label>
      {label}
      <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}

/** `what` is a noun, such as "link". */
export function Copy({ what, text }: { what: string; text: string }) {
  // A page that is served over plain HTTP has no clipboard.
  if (!navigator.clipboard) return null;
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => tell(`The ${what} is copied.`),
      () => tell(`Select the ${what}, and copy it.`),
    );
  return <Act does={copy}>Copy the {what}</Act>;
}

/** What the server tells only once. */
export function Secret({ label, what, text }: { label: string; what: string; text: string }) {
  return (
    <div class="secret" role="status">
      <Copyable label={label} text={text} />
      <p class="buttons">
        <Copy what={what} text={text} />
        <span>It is shown only this once.</span>
      </p>
    </div>
  );
}
