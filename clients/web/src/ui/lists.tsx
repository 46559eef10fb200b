import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./lists.css";

export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  const id = useId();
  return (
    <section class="panel" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

interface Listing<Item> {
  /** Undefined until they have come. */
  items?: Item[];
  refusal?: string;
  empty: string;
}

/** What stands in place of a list that has no items to show. */
export function NoRows({ items, refusal, empty }: Listing<unknown>) {
  if (!refusal) return <p class="quiet">{items ? empty : "Loading…"}</p>;
  return (
    <p class="fault" role="alert">
      {refusal}
    </p>
  );
}

/** `row` gives an `Entry` with a key. */
export function Rows<Item>({ row, ...listing }: Listing<Item> & { row: (item: Item) => ComponentChildren }) {
  return listing.items?.length ? <ul class="entries">{listing.items.map(row)}</ul> : <NoRows {...listing} />;
}

interface EntryProps {
  title: ComponentChildren;
  /** Where a press anywhere on the row leads. */
  href?: string;
  detail?: ComponentChildren;
  /** What stands before the title, and at the row's end. */
  lead?: ComponentChildren;
  children?: ComponentChildren;
}

export function Entry({ title, href, detail, lead, children }: EntryProps) {
  return (
    <li>
      {lead}
      <div class="entry-text">
        {href ? <a href={href}>{title}</a> : <b>{title}</b>}
        {detail && <div class="quiet">{detail}</div>}
      </div>
      {children && <div class="entry-end">{children}</div>}
    </li>
  );
}

export function Facts({ facts }: { facts: [label: string, text: string][] }) {
  return (
    <dl class="facts">
      {facts.map(([label, text]) => (
        <div key={label}>
          <dt class="quiet">{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
