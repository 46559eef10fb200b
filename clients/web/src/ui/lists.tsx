import type { ComponentChildren } from "preact";
import "./lists.css";

export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Rows<Item>(props: { items?: Item[]; empty: string; row: (item: Item) => ComponentChildren }) {
  if (!props.items?.length) return <p class="quiet">{props.items ? props.empty : "Loading…"}</p>;
  return (
    <ul class="rows">
      {props.items.map((item) => (
        <li>{props.row(item)}</li>
      ))}
    </ul>
  );
}
