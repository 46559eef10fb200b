import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { go, type Query, redirect, route } from "../routes";
import { FieldHolder, type Values } from "./fields";

/** A list is not read again for each key. */
const TYPING_MS = 300;

interface Props {
  /** The names of the page numbers in the address that a new choice makes void. */
  resets?: string[];
  children: ComponentChildren;
}

/** Keeps the fields inside it in the page's address, under their names. */
export function Filters({ resets = ["page"], children }: Props) {
  const [typed, setTyped] = useState<Values>();
  const { path, query } = route();
  const apply = (move: typeof go, changes?: Query) => {
    // The user may have gone on to another page just now.
    if (route().path !== path) return;
    move(path, { ...route().query, ...Object.fromEntries(resets.map((name) => [name, ""])), ...changes });
    setTyped(undefined);
  };
  useEffect(() => {
    if (!typed) return;
    // Back should not have to undo a word letter by letter.
    const timer = setTimeout(() => apply(redirect, typed), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const set = (name: string, value: string, isTyped?: boolean) =>
    isTyped ? setTyped({ ...typed, [name]: value }) : apply(go, { ...typed, [name]: value });
  return (
    <div class="filters">
      <FieldHolder.Provider value={{ values: { ...query, ...typed }, set }}>{children}</FieldHolder.Provider>
    </div>
  );
}
