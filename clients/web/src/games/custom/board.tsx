import { useMemo, useRef } from "preact/hooks";
import { readable } from "../../words/foreign";
import type { Picture, View } from "../module";
import { MoveButtons } from "../move-buttons";
import { Cells } from "./cells";
import "./style.css";

/** As many letters as a phone shows on a line. */
const WIDTH = 38;

const NOTES: Partial<Record<Picture & string, string>> = {
  slow: "The drawing has not come yet, so here is the position as data.",
  failed: "The game could not draw this position, so here it is as data.",
};

/** The keys that scroll sideways would otherwise step through the game. */
function keepScrollKeys(event: KeyboardEvent): void {
  const { scrollWidth, clientWidth } = event.currentTarget as HTMLElement;
  if (scrollWidth > clientWidth && event.key.startsWith("Arrow")) event.stopPropagation();
}

function Text({ text, isData }: { text: string; isData?: boolean }) {
  // It never shrinks, so that the buttons below it stay under the finger.
  const lines = useRef(0);
  lines.current = Math.max(lines.current, text.split("\n").length);
  return (
    <section
      class={isData ? "panel drawn-text data" : "panel drawn-text"}
      aria-label="Board"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      onKeyDown={keepScrollKeys}
    >
      <pre style={{ "--lines": lines.current }}>{text}</pre>
    </section>
  );
}

function Data({ view, note }: { view: unknown; note?: string }) {
  const text = useMemo(() => readable(view ?? null, WIDTH), [view]);
  return (
    <>
      {note && <p class="quiet no-drawing">{note}</p>}
      <Text text={text} isData />
    </>
  );
}

export function Custom({ state, picture, legal, pending, play, isPlaying }: View<"custom">) {
  // While a move is on its way, its button keeps its place and the keyboard's focus.
  const offered = useRef(legal);
  if (pending.length === 0) offered.current = legal;
  const { text = null, rows = null } = typeof picture === "object" ? picture : {};
  const others = useMemo(() => {
    const inCells = new Set(rows?.flat().map(({ move }) => move));
    return offered.current.filter((move) => !inCells.has(move));
  }, [rows, offered.current]);
  // A game that has needed buttons keeps room for them between turns.
  const needsButtons = useRef(false);
  if (picture !== "awaited" && others.length > 0) needsButtons.current = true;

  if (picture === "awaited") return <p class="panel quiet">Loading…</p>;
  const board = () => {
    if (rows) return <Cells rows={rows} legal={offered.current} sent={pending[0]} play={play} />;
    if (text !== null) return <Text text={text} />;
    return <Data view={state.view} note={typeof picture === "string" ? NOTES[picture] : undefined} />;
  };
  return (
    <>
      {board()}
      {isPlaying && needsButtons.current && <MoveButtons moves={others} sent={pending[0]} play={play} />}
    </>
  );
}
