import type { DrawnCell } from "parlor-client";
import { useMemo, useRef } from "preact/hooks";
import { isolated } from "../../words/foreign";
import { type Cell, Grid } from "../grid";
import { BOARD_COLOR, paintOf } from "./colors";

/** With a label of more letters than these, the cells are no longer squares. */
const SHORT = 3;
/** A move that is in more cells than these is not marked in them, which would take the browser long. */
const MOST_MARKED = 100;

interface Props {
  rows: DrawnCell[][];
  legal: string[];
  /** The move that the server has not answered yet. */
  sent?: string;
  play: (move: string) => void;
}

/** An emoji of several characters counts as one. */
const letters = (label: string) =>
  label.length < 2
    ? label.length
    : [...(Intl.Segmenter ? new Intl.Segmenter().segment(label) : label)].length;

function layoutOf(rows: DrawnCell[][]) {
  const all = rows.flat();
  const colors = new Set(all.flatMap(({ color }) => color ?? []));
  const longest = Math.max(1, ...[...new Set(all.map(({ label }) => label))].map(letters));
  // Colours that cover the board, or lie under labels, are ground. Any others are pieces.
  const isGround = all.every(({ color }) => color) || all.some(({ color, label }) => color && label);
  return {
    columns: Math.max(0, ...rows.map((row) => row.length)),
    longest,
    paints: new Map([...colors].map((color) => [color, paintOf(color)])),
    hasDiscs: !isGround && longest <= SHORT,
  };
}

function cellsOf({ rows, legal, sent }: Omit<Props, "play">, layout: ReturnType<typeof layoutOf>): Cell[] {
  const playable = new Set<string | null>(legal);
  const marksSent = rows.flat().filter(({ move }) => move === sent).length <= MOST_MARKED;
  const cellAt = (row: number, column: number): Cell => {
    const [name, place] = [`${row + 1},${column + 1}`, `Row ${row + 1}, column ${column + 1}`];
    const drawn = rows[row].at(column);
    if (!drawn) return { name, label: `${place}, off the board`, marks: { absent: true } };
    const { label, color, move } = drawn;
    const paint = layout.paints.get(color ?? "");
    const [isLegal, isSent] = [playable.has(move), marksSent && move === sent];
    const holds = [isolated(label), paint && color].filter(Boolean).join(", ") || "empty";
    const does = isSent ? ", being sent" : isLegal ? `, plays ${isolated(move ?? "")}` : "";
    const shape = paint ? (layout.hasDiscs ? "disc" : "tile") : move !== null && !label ? "hole" : "bare";
    return {
      name,
      label: `${place}, ${holds}${does}`,
      marks: { legal: isLegal, pending: isSent },
      content: (
        <span key={shape} class={shape} style={{ ...paint }} data-plays={isLegal ? move : undefined}>
          {isolated(label)}
        </span>
      ),
    };
  };
  return rows.flatMap((_, row) => Array.from({ length: layout.columns }, (_, column) => cellAt(row, column)));
}

/** Lights up all the cells that play the same move as the one pointed at, such as a column. */
function aim({ type, target, currentTarget }: PointerEvent): void {
  const face = (target as Element).closest("button")?.querySelector<HTMLElement>("[data-plays]");
  const move = type === "pointerover" ? face?.dataset.plays : undefined;
  const grid = currentTarget as Element;
  const alike = [...grid.querySelectorAll<HTMLElement>("[data-plays]")].filter(
    (one) => one.dataset.plays === move,
  );
  for (const old of grid.querySelectorAll("[data-aimed]")) old.removeAttribute("data-aimed");
  if (alike.length <= MOST_MARKED) for (const one of alike) one.parentElement?.setAttribute("data-aimed", "");
}

/** A drawing's grid. One that is too large for the screen scrolls by itself. */
export function Cells(props: Props) {
  const { rows, legal, sent } = props;
  const play = useRef(props.play);
  play.current = props.play;
  const layout = useMemo(() => layoutOf(rows), [rows]);
  // Any news draws the page again, and a grid can have 10,000 cells.
  const grid = useMemo(() => {
    const pick = (name: string) => {
      const [row, column] = name.split(",").map(Number);
      const move = rows[row - 1][column - 1]?.move;
      if (move && legal.includes(move)) play.current(move);
    };
    const kind = layout.longest > SHORT ? "wordy" : "squares";
    return <Grid kind={kind} cells={cellsOf(props, layout)} columns={layout.columns} onPick={pick} />;
  }, [rows, JSON.stringify(legal), sent]);
  if (layout.columns === 0) return <p class="panel quiet">The board is empty.</p>;
  const style = { "--rows": rows.length, "--letters": layout.longest, "--board": BOARD_COLOR };
  return (
    <div class="drawn-grid" style={style} onPointerOver={aim} onPointerLeave={aim}>
      {grid}
    </div>
  );
}
