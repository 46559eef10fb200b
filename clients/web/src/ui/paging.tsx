import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { go, redirect, route } from "../routes";
import { ONCE, useLive } from "../server/live";
import { Rows } from "./lists";

interface Page<Item> {
  items: Item[];
  next: string | null;
}

export interface Paged<Item> extends Partial<Page<Item>> {
  refusal?: string;
  /** The name of its cursor in the address. */
  name: string;
  /** Whether the items are still those of another page or choice. */
  isStale: boolean;
}

interface Options {
  /** All that chooses the items, besides the page. */
  filters?: unknown;
  /** Only a page with several lists needs one. */
  name?: string;
  limit?: number;
  /** How often to read it again, and what else has it read again. */
  pause?: number;
  version?: unknown;
}

/** The server's cursors only lead on, so the way back is remembered. The first page's is empty. */
const earlier = new Map<string, string>();

const turn = (move: typeof go, name: string, cursor?: string) =>
  move(route().path, { ...route().query, [name]: cursor });

/** Reads the page of a list that the address names. */
export function usePaged<Item>(
  read: (query: { cursor?: string; limit: number }, signal: AbortSignal) => Promise<Page<Item>>,
  { filters, name = "page", limit = 20, pause = ONCE, version }: Options = {},
): Paged<Item> {
  const cursor = route().query[name];
  const key = JSON.stringify([filters, cursor]);
  const { value, refusal } = useLive(
    async (signal) => ({ ...(await read({ cursor, limit }, signal)), key }),
    pause,
    [key, version],
  );
  const isStale = !!value && value.key !== key;
  const hasEmptied = !!cursor && !isStale && value?.items.length === 0;
  useEffect(() => {
    if (hasEmptied) turn(redirect, name, earlier.get(cursor));
  }, [hasEmptied]);
  return { items: value?.items, next: value?.next, refusal, name, isStale };
}

export function Pager({ list: { name, next, isStale } }: { list: Paged<unknown> }) {
  const box = useRef<HTMLParagraphElement>(null);
  const cursor = route().query[name];
  if (!cursor && !next) return null;
  // It is never `disabled`, which would take the keyboard's focus away.
  const button = (label: string, to: string | null | undefined) => {
    const isOff = isStale || typeof to !== "string";
    const press = () => {
      if (isOff) return;
      if (to === next) earlier.set(to, cursor ?? "");
      turn(go, name, to);
      const panel = box.current?.closest("section");
      if (panel && panel.getBoundingClientRect().top < 0) panel.scrollIntoView();
    };
    return (
      <button type="button" aria-disabled={isOff} onClick={press}>
        {label}
      </button>
    );
  };
  return (
    <p class="pager" ref={box}>
      {button("First page", cursor && "")}
      {button("Previous", earlier.get(cursor ?? ""))}
      {button("Next", next)}
    </p>
  );
}

export function PagedRows<Item>(props: {
  list: Paged<Item>;
  empty: string;
  row: (item: Item) => ComponentChildren;
}) {
  return (
    <>
      <Rows items={props.list.items} refusal={props.list.refusal} empty={props.empty} row={props.row} />
      <Pager list={props.list} />
    </>
  );
}
