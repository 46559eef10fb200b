/** Fetches the page of a list that a cursor leads to, or without one the first. */
export type PageReader<Item> = (
  cursor: string | undefined,
) => Promise<{ items: Item[]; next: string | null }>;

export async function* pages<Item>(page: PageReader<Item>): AsyncGenerator<Item> {
  let cursor: string | undefined;
  do {
    const { items, next } = await page(cursor);
    yield* items;
    cursor = next ?? undefined;
  } while (cursor);
}
